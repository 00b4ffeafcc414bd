<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { reversalOf } from '$lib/game/reversal';
  import { resultText, stageText } from '$lib/game/wording';
  import { changeSeqs, describeEntry } from '$lib/reports/trail';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { dateText } from '../common/times';
  import ChangePreview from './ChangePreview.svelte';
  import RecordLog from './RecordLog.svelte';
  import SheetTable from './SheetTable.svelte';
  import TurnDialog from './TurnDialog.svelte';

  interface Props {
    game: Game;
    /** Without it the record is read-only. */
    live?: LiveGame;
    /** The line of the sheet that is open. */
    opened?: number | null;
  }

  let { game, live, opened = null }: Props = $props();
  const gameState = $derived(replay(game));
  const line = $derived(gameState.lines.find(({ seq }) => seq === opened));
  const seqs = $derived(changeSeqs(game));
  let reversing = $state<number | null>(null);
  const onreverse = $derived(live && ((seq: number) => ([opened, reversing] = [null, seq])));
  const onclose = (): null => (opened = reversing = null);
</script>

<div>
  {#if gameState.winners}
    <h2 data-testid="result">{resultText(gameState)}</h2>
  {:else}
    <h2>{stageText(gameState)}: {gameState.up?.name} to play</h2>
  {/if}
  <p class="muted">
    {gameState.rules.name} · {dateText(game.createdAt)}
    {#if gameState.lines.length > 0}<span class="no-print">
        <br />Tap a turn to see its dice{live ? ', or to correct it' : ''}.
      </span>{/if}
  </p>
</div>
<SheetTable state={gameState} rounds={100} onopen={(seq) => (opened = seq)} />
{#if seqs.length > 0}
  <section class="card">
    <h2>Changes to the record</h2>
    <RecordLog {game} {seqs} {onreverse} />
  </section>
{/if}

{#if line && line.kind !== 'rules'}
  <TurnDialog {game} {line} {live} {onreverse} {onclose} />
{:else if live && reversing !== null}
  <Dialog title="Reverse this change?" {onclose}>
    <p>{describeEntry(game, reversing).title}</p>
    <ChangePreview
      {live}
      change={reversalOf(game, reversing)}
      action="Apply reversal"
      ondone={onclose}
      onback={onclose}
    />
  </Dialog>
{/if}
