<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { changeSeqs } from '$lib/reports/changes/trail';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { resultText } from '$lib/words/game';
  import { dotted } from '$lib/words/locale';
  import { rulesName } from '$lib/words/rules';
  import { stageText } from '$lib/words/stage';
  import { dateText } from '$lib/words/times';
  import t from '$messages/sheet';
  import OpenLine from './OpenLine.svelte';
  import RecordLog from './RecordLog.svelte';
  import SheetTable from './SheetTable.svelte';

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
  const seqs = $derived(changeSeqs(game));
  let reversing = $state<number | null>(null);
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
  <section class="stack">
    <h2>{t.changes}</h2>
    <RecordLog {game} {seqs} onreverse={active && ((seq) => (reversing = seq))} />
  </section>
{/if}

<OpenLine {game} {active} bind:opened bind:reversing />
