<script lang="ts">
  import { untrack } from 'svelte';
  import { hasRaceChances } from '$lib/advice/coverage';
  import { momentsOf, swingMoments } from '$lib/advice/review/moments';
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
  import ChanceChart from './ChanceChart.svelte';
  import { Coach, mayCoach, type CoachReply } from './coach';
  import CourseChart from './CourseChart.svelte';
  import CourseText from './CourseText.svelte';
  import LuckTable from './LuckTable.svelte';
  import Moments from './Moments.svelte';
  import Slips from './Slips.svelte';

  const { active }: { active: ActiveGame } = $props();
  const { id, entries } = $derived(active.game);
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

  $effect(() => () => coach.close());
  // A tap within a turn leaves the entries as they are, and so asks for nothing.
  $effect(() => {
    const game = { ...untrack(() => active.game), entries };
    reply = null;
    return coach.ask('game', [game, adviceAim.value], (given) => (reply = given));
  });
</script>

<Page title={t.title} gameId={id} wide>
  {#if turnLines(gameState).length === 0}
    <Empty heading={t.empty} text={t.emptyText} />
  {:else}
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
    {#if reply !== null}
      <div class="columns">
        {#if moments.length > 0}
          <section class="card">
            <h2>{gameState.winners?.length ? t.decided : t.soFar}</h2>
            <Moments {id} state={gameState} {moments} />
          </section>
        {/if}
        <section class="card">
          <h2>{t.luckAndChoices}</h2>
          {#if coaching}<LuckTable reviews={coaching.players} />{:else}<p>{words.failed}</p>{/if}
        </section>
      </div>
      {#if isCoached && coaching?.players.some(({ choices }) => choices > 0)}
        <h2>{words.costliest}</h2>
        <Slips {id} state={gameState} players={coaching.players} />
      {/if}
      {#if swings}
        <section class="felt card">
          <h2>{t.totals}</h2>
          {@render totals()}
        </section>
      {/if}
    {/if}
  {/if}
</Page>

{#snippet totals()}
  <CourseChart state={gameState} {course} />
  <CourseText players={gameState.players} {course} />
{/snippet}

<style>
  .felt {
    gap: 0.5rem;
    padding: 0.75rem 0.75rem 0.25rem;
  }
</style>
