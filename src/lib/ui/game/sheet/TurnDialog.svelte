<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { hasChoices } from '$lib/advice/review/judged';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { whoPlayed, type RulingLine, type TurnLine } from '$lib/game/replay/state';
  import { changeSeqsOf } from '$lib/reports/changes/trail';
  import { reasonsOf, wayOf } from '$lib/reports/explanation';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { authorText } from '$lib/words/author';
  import { dotted } from '$lib/words/locale';
  import { reasonText } from '$lib/words/record';
  import { dateText } from '$lib/words/times';
  import entered from '$messages/author';
  import t from '$messages/turn';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import FixScore from '../corrections/FixScore.svelte';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import { mayCoach, type Coach } from '../review/coach';
  import TurnCoaching from '../review/TurnCoaching.svelte';
  import RecordLog from './RecordLog.svelte';
  import ThrowList from './ThrowList.svelte';

  interface Props {
    game: Game;
    line: TurnLine | RulingLine;
    coach: Coach;
    active?: ActiveGame;
    onreverse?: (seq: number) => void;
    onclose: () => void;
  }

  const { game, line, coach, active, onreverse, onclose }: Props = $props();
  const name = $derived(whoPlayed(replay(game), line));
  const seqs = $derived(changeSeqsOf(game, line));
  const author = $derived(game.entries[line.seq].by);
  let correcting = $state(false);

  surviveReload(
    'correcting',
    () => (correcting ? line.seq : null),
    (seq) => (correcting = seq === line.seq),
  );
</script>

{#if correcting && active && line.kind === 'turn'}
  <FixScore {active} {line} {onclose} />
{:else}
  <Dialog title={t.title({ name, round: line.round })} {onclose}>
    {#if line.kind === 'turn'}
      {const way = $derived(wayOf(line))}
      <p>
        <b>{reasonsOf(line).map(reasonText).join(' ')}</b>
        {#if way !== 'everyFace'}{t.way[way]}{/if}
      </p>
      {#if line.play.throws.length > 0}<ThrowList {line} />{/if}
    {:else if !line.counts}<p><b>{t.lateRuling}</b></p>
    {:else if line.isPastTarget}<p><b>{t.rulingPastTarget}</b></p>
    {/if}
    <p class="muted">
      {dotted([
        t.totals({ before: line.total - line.change, after: line.total }),
        dateText(line.at),
        author && entered.on({ phone: authorText(author) }),
      ])}
    </p>
    {#if active && line.kind === 'turn'}
      <button class="button large primary" onclick={() => (correcting = true)}>
        <Pencil />{t.correct}
      </button>
    {/if}
    {#if line.kind === 'turn' && mayCoach(game) && hasChoices(line)}
      <div class="list"><TurnCoaching {game} seq={line.seq} {coach} /></div>
    {/if}
    {#if seqs.length > 0}<RecordLog {game} {seqs} {onreverse} />{/if}
  </Dialog>
{/if}
