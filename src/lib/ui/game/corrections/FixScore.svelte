<script lang="ts">
  import { whoPlayed, type TurnLine } from '$lib/game/replay/state';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { turnFactText } from '$lib/words/record';
  import { turnFact } from '$lib/reports/changes/facts';
  import t from '$messages/fix';
  import turnWords from '$messages/turn';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import CorrectDice from './CorrectDice.svelte';
  import CorrectPoints from './CorrectPoints.svelte';

  /** Changes a turn on the sheet: by its points, or one tap further, by its dice. */
  const { active, line, onclose }: { active: ActiveGame; line: TurnLine; onclose: () => void } =
    $props();
  const name = $derived(whoPlayed(active.state, line));
  const throws = $derived(line.play.throws.map(({ faces }) => faces));
  let byDice = $state(false);

  surviveReload(
    'byDice',
    () => byDice,
    (was) => (byDice = was),
  );
</script>

<Dialog
  title={turnWords.title({ name, round: line.round })}
  detail={t.was({ turn: turnFactText({ ...turnFact(line), throws }) })}
  {onclose}
>
  {#if byDice}
    <CorrectDice {active} {line} {name} ondone={onclose} />
  {:else}
    <CorrectPoints {active} {line} {name} ondice={() => (byDice = true)} ondone={onclose} />
  {/if}
</Dialog>
