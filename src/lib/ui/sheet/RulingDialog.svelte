<script lang="ts">
  import { makeChange, rulingFor } from '$lib/game/changes';
  import { refusalText } from '$lib/game/refusal-text';
  import { replay } from '$lib/game/replay/replay';
  import { accept } from '$lib/rules/result';
  import { readFigure } from '$lib/rules/text';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import Field from '../common/Field.svelte';
  import ChangePreview from './ChangePreview.svelte';

  const { live, onclose }: { live: LiveGame; onclose: () => void } = $props();
  const { players } = $derived(replay(live.game));
  let chosen = $state<string | null>(null);
  let sign = $state(1);
  let points = $state('');
  let note = $state('');
  let tried = $state(false);
  let previewing = $state(false);

  const player = $derived(chosen ?? players[0].id);
  const [, minus, digits] = $derived(/^\s*(?:([-−])|\+)?(.*)$/s.exec(points) ?? []);
  const change = $derived(
    rulingFor(live.game, player, (minus ? -1 : sign) * readFigure(digits), note),
  );
  const checked = $derived(makeChange(live.game, change, 0));
  const refusal = $derived(tried && !checked.ok ? checked.refusal : null);
  const atNote = $derived(refusal?.code === 'emptyNote' || refusal?.code === 'longNote');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    [tried, previewing] = [true, checked.ok];
  }
</script>

<Dialog title="Table ruling" {onclose}>
  {#if previewing}
    <ChangePreview
      {live}
      change={accept(change)}
      action="Apply ruling"
      ondone={onclose}
      onback={() => (previewing = false)}
    />
  {:else}
    <form class="stack" {onsubmit}>
      <Choice
        legend="For whom"
        options={players.map(({ id, name }) => [id, name] as const)}
        bind:value={() => player, (id) => (chosen = id)}
      />
      <Choice
        legend="The table agrees to"
        options={[
          [1, 'Add points'],
          [-1, 'Remove points'],
        ]}
        bind:value={sign}
      />
      <Field
        label="Points"
        inputmode="numeric"
        bind:value={points}
        problem={refusal && !atNote ? refusalText(refusal) : null}
      />
      <Field
        label="Note"
        placeholder="Why, for the record"
        bind:value={note}
        problem={refusal && atNote ? refusalText(refusal) : null}
      />
      <button class="button primary">See what changes</button>
    </form>
  {/if}
</Dialog>
