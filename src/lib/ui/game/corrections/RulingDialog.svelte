<script lang="ts">
  import type { TableIntent } from '$lib/game/actions';
  import { previewOf } from '$lib/reports/changes/preview';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { readSignedFigure } from '$lib/words/figures';
  import { refusalText } from '$lib/words/refusals';
  import t from '$messages/sheet';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import ChangePreview from './ChangePreview.svelte';

  const { active, onclose }: { active: ActiveGame; onclose: () => void } = $props();
  const { players } = $derived(active.state);
  let chosen = $state<string | null>(null);
  let sign = $state(1);
  let points = $state('');
  let note = $state('');
  let tried = $state(false);
  let previewing = $state(false);

  const player = $derived(chosen ?? players[0].id);
  const typed = $derived(readSignedFigure(points));
  const intent: TableIntent = $derived({
    kind: 'ruling',
    player,
    points: typed < 0 ? typed : sign * typed,
    note,
  });
  const checked = $derived(previewOf(active.game, intent));
  const refusal = $derived(tried && !checked.ok ? checked.refusal : null);
  const atNote = $derived(refusal?.code === 'emptyNote' || refusal?.code === 'longNote');

  surviveReload(
    'ruling',
    () => ({ chosen, sign, points, note }),
    (entered) => {
      chosen = entered.chosen;
      sign = entered.sign;
      points = entered.points;
      note = entered.note;
    },
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    tried = true;
    previewing = checked.ok;
  }
</script>

<Dialog title={t.ruling.title} {onclose}>
  {#if previewing}
    <ChangePreview
      {active}
      {intent}
      label={t.ruling.apply}
      ondone={onclose}
      onback={() => (previewing = false)}
    />
  {:else}
    <form class="stack" {onsubmit}>
      <Choice
        legend={t.ruling.forWhom}
        options={players.map(({ id, name }) => [id, name] as const)}
        bind:value={() => player, (id) => (chosen = id)}
      />
      <Choice
        legend={t.ruling.agrees}
        options={[
          [1, t.ruling.add],
          [-1, t.ruling.remove],
        ]}
        bind:value={sign}
      />
      <Field
        label={t.ruling.points}
        inputmode="numeric"
        bind:value={points}
        problem={refusal && !atNote ? refusalText(refusal) : null}
      />
      <Field
        label={t.ruling.note}
        placeholder={t.ruling.why}
        bind:value={note}
        problem={refusal && atNote ? refusalText(refusal) : null}
      />
      <button class="button primary">{t.ruling.preview}</button>
    </form>
  {/if}
</Dialog>
