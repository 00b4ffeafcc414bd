<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { trailItem } from '$lib/reports/changes/trail';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { trailTitle } from '$lib/words/record';
  import t from '$messages/sheet';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import ChangePreview from '../corrections/ChangePreview.svelte';
  import { Coach } from '../review/coach';
  import TurnDialog from './TurnDialog.svelte';

  /** The line of the sheet that is open, or the change that is about to be reversed, if either. */
  interface Props {
    game: Game;
    /** Without it the record is read-only. */
    active?: ActiveGame;
    opened: number | null;
    reversing?: number | null;
  }

  let { game, active, opened = $bindable(), reversing = $bindable(null) }: Props = $props();
  const line = $derived(replay(game).lines.find(({ seq }) => seq === opened));
  const coach = new Coach();

  $effect(() => () => coach.close());
  surviveReload(
    'line',
    () => opened,
    (seq) => (opened = seq),
  );

  function askToReverse(seq: number): void {
    opened = null;
    reversing = seq;
  }

  function onclose(): void {
    opened = null;
    reversing = null;
  }
</script>

{#if line && line.kind !== 'rules'}
  <TurnDialog {game} {line} {coach} {active} onreverse={active && askToReverse} {onclose} />
{:else if active && reversing !== null}
  <Dialog title={t.reverseThis} {onclose}>
    <p>{trailTitle(trailItem(game, reversing))}</p>
    <ChangePreview
      {active}
      intent={{ kind: 'reversal', target: reversing }}
      label={t.applyReversal}
      ondone={onclose}
      onback={onclose}
    />
  </Dialog>
{/if}
