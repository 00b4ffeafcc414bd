<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { changeSeqs, trailItem } from '$lib/reports/changes/trail';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { resultText } from '$lib/words/game';
  import { dotted } from '$lib/words/locale';
  import { trailTitle } from '$lib/words/record';
  import { rulesName } from '$lib/words/rules';
  import { stageText } from '$lib/words/stage';
  import { dateText } from '$lib/words/times';
  import t from '$messages/sheet';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import ChangePreview from '../corrections/ChangePreview.svelte';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import { Coach } from '../review/coach';
  import RecordLog from './RecordLog.svelte';
  import SheetTable from './SheetTable.svelte';
  import TurnDialog from './TurnDialog.svelte';

  interface Props {
    game: Game;
    /** Without it the record is read-only. */
    active?: ActiveGame;
    /** The line of the sheet that is open. */
    opened?: number | null;
    /** What can be done with the sheet. It goes under the table. */
    children?: Snippet;
  }

  let { game, active, opened = null, children }: Props = $props();
  const gameState = $derived(replay(game));
  const line = $derived(gameState.lines.find(({ seq }) => seq === opened));
  const seqs = $derived(changeSeqs(game));
  let reversing = $state<number | null>(null);
  const onreverse = $derived(active && askToReverse);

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

<div>
  {#if gameState.winners}
    <h2 data-testid="result">{resultText(gameState)}</h2>
  {:else}
    <h2>{t.toPlay({ stage: stageText(gameState), name: gameState.up?.name ?? '' })}</h2>
  {/if}
  <p class="muted">
    {dotted([rulesName(gameState.rules), dateText(game.createdAt)])}
    {#if gameState.lines.length > 0}<span class="no-print">
        <br />{active ? t.tapToCorrect : t.tapToSee}
      </span>{/if}
  </p>
</div>
<SheetTable state={gameState} rounds={100} onopen={(seq) => (opened = seq)} />
{@render children?.()}
{#if seqs.length > 0}
  <section class="card">
    <h2>{t.changes}</h2>
    <RecordLog {game} {seqs} {onreverse} />
  </section>
{/if}

{#if line && line.kind !== 'rules'}
  <TurnDialog {game} {line} {coach} {active} {onreverse} {onclose} />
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
