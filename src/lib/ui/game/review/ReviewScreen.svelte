<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Clover from '@lucide/svelte/icons/clover';
  import { untrack } from 'svelte';
  import { hasRaceChances } from '$lib/advice/coverage';
  import { momentsOf, swingMoments } from '$lib/advice/review/moments';
  import { slipsThatMattered } from '$lib/advice/review/slips';
  import { isSolo, turnLines } from '$lib/game/replay/state';
  import { courseOf } from '$lib/reports/course';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { resultText } from '$lib/words/game';
  import { stageText } from '$lib/words/stage';
  import words from '$messages/coach';
  import t from '$messages/review';
  import { adviceAim } from '$lib/ui/kit/device/preferences.svelte';
  import Empty from '$lib/ui/kit/page/Empty.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import ChanceChart from './ChanceChart.svelte';
  import { Coach, mayCoach, type CoachReply } from './coach';
  import CourseChart from './CourseChart.svelte';
  import CourseText from './CourseText.svelte';
  import LuckTable from './LuckTable.svelte';
  import Moments from './Moments.svelte';
  import Slips from './Slips.svelte';

  /** `onopen` shows a line of the sheet over the review. */
  const { active, onopen }: { active: ActiveGame; onopen: (seq: number) => void } = $props();
  const { entries } = $derived(active.game);
  const gameState = $derived(active.state);
  const course = $derived(courseOf(gameState));
  const isCoached = $derived(mayCoach(active.game));
  const coach = new Coach();
  let reply = $state.raw<CoachReply<'game'> | null>(null);
  const coaching = $derived(reply === 'failed' ? null : reply);
  const swings = $derived((isCoached && coaching?.swings) || null);
  const hasRivals = $derived(!isSolo(gameState));
  const awaitsChances = $derived(
    isCoached && hasRivals && reply === null && hasRaceChances(gameState.rules),
  );
  const moments = $derived.by(() => {
    if (swings) return swingMoments(gameState, course, swings);
    return awaitsChances ? [] : momentsOf(gameState, course);
  });

  const players = $derived(coaching?.players ?? []);
  const slips = $derived(isCoached ? slipsThatMattered(players) : []);
  const luck = $derived(players.some(({ sums }) => sums) ? players : []);
  let showsTotals = $state(false);

  $effect(() => () => coach.close());
  // A tap within a turn leaves the entries as they are, and so asks for nothing.
  $effect(() => {
    const game = { ...untrack(() => active.game), entries };
    reply = null;
    return coach.ask('game', [game, adviceAim.value], (given) => (reply = given));
  });
</script>

<Page title={t.title} gameId={active.game.id} wide>
  {#if turnLines(gameState).length === 0}
    <Empty heading={t.empty} text={t.emptyText} />
  {:else}
    <div class="columns">
      <div class="stack">
        <section class="felt card">
          <h2 data-testid={gameState.winners ? 'result' : undefined}>
            {gameState.winners ? resultText(gameState) : stageText(gameState)}
          </h2>
          {#if swings || awaitsChances}
            <ChanceChart state={gameState} {swings} {moments} />
          {:else}
            {@render totals()}
            {#if isCoached && coaching && hasRivals}<p class="muted">{t.chances.none}</p>{/if}
          {/if}
        </section>
        {#if reply !== null && moments.length > 0}
          <h2>{gameState.winners?.length ? t.decided : t.soFar}</h2>
          <Moments state={gameState} {moments} {onopen} />
        {/if}
      </div>
      <div class="stack">
        {#if slips.length > 0}
          <h2>{words.costliest}</h2>
          <Slips state={gameState} {slips} {onopen} />
        {/if}
        {#if reply === 'failed'}<p class="muted">{words.failed}</p>{/if}
        {#if luck.length > 0 || swings}
          <div class="list">
            {#if luck.length > 0}
              <Fold icon={Clover} title={t.luckAndChoices}><LuckTable reviews={luck} /></Fold>
            {/if}
            {#if swings}
              <Fold icon={ChartLine} title={t.totals} bind:open={showsTotals}>
                {#if showsTotals}<div class="felt card">{@render totals()}</div>{/if}
              </Fold>
            {/if}
          </div>
        {/if}
      </div>
    </div>
  {/if}
</Page>

{#snippet totals()}
  <CourseChart state={gameState} {course} />
  <CourseText players={gameState.players} {course} />
{/snippet}

<style>
  .felt {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-3) 0;
  }

  .felt > p {
    padding-bottom: var(--space-3);
  }
</style>
