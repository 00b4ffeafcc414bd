<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { nameOf, type RulingLine, type TurnLine } from '$lib/game/replay/state';
  import { reasonsOf, wayOf } from '$lib/reports/explanation';
  import { changeSeqsOf } from '$lib/reports/trail';
  import { figure } from '$lib/rules/text';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import { dateText } from '../common/times';
  import CorrectTurn from './CorrectTurn.svelte';
  import RecordLog from './RecordLog.svelte';
  import ThrowList from './ThrowList.svelte';

  interface Props {
    game: Game;
    line: TurnLine | RulingLine;
    live?: LiveGame;
    onreverse?: (seq: number) => void;
    onclose: () => void;
  }

  const { game, line, live, onreverse, onclose }: Props = $props();
  const name = $derived(nameOf(replay(game), line.player));
  const seqs = $derived(changeSeqsOf(game, line));
  let correcting = $state(false);
</script>

<Dialog title="{name}, round {line.round}" {onclose}>
  {#if correcting && live && line.kind === 'turn'}
    <CorrectTurn {live} {line} {name} ondone={onclose} />
  {:else}
    {#if line.kind === 'turn'}
      {#if line.play.throws.length > 0}<ThrowList {line} />{/if}
      <p><b>{reasonsOf(line).join(' ')}</b> {wayOf(line)}</p>
    {/if}
    <p class="muted">
      Total {figure(line.total - line.change)} before, {figure(line.total)} after · {dateText(
        line.at,
      )}
    </p>
    {#if live && line.kind === 'turn'}
      <button class="button primary" onclick={() => (correcting = true)}>
        <Icon name="edit" />Correct this turn
      </button>
    {/if}
    {#if seqs.length > 0}<RecordLog {game} {seqs} {onreverse} />{/if}
  {/if}
</Dialog>
