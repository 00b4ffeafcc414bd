<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import { countedGames } from '$lib/reports/copies';
  import { bestBefore, ownScoreOf } from '$lib/reports/people/personal-best';
  import { beats } from '$lib/reports/result';
  import { summaryOf, type Summary } from '$lib/reports/summary';
  import { allGames, isPlayable } from '$lib/storage/library/listings';
  import { register } from '$lib/storage/library/people.svelte';
  import { soloScoreText } from '$lib/words/game';
  import t from '$messages/result';

  const { game }: { game: Game } = $props();
  const summary = $derived(summaryOf(game));
  const score = $derived(ownScoreOf(summary));

  /** Without every game there is no telling what the best is. */
  async function pastGames(): Promise<Summary[] | null> {
    const [{ games, isWhole }] = await Promise.all([allGames(), register.load()]);
    return isWhole ? countedGames(games.filter(isPlayable)) : null;
  }

  function comparedWith(games: Summary[] | null): string {
    if (!score) return t.best.uncounted;
    if (!games) return t.best.unknown;
    const best = bestBefore(register.people, games, summary);
    if (!best) return t.best.first;
    if (beats(score, best)) return t.best.beaten({ best: soloScoreText(best) });
    return beats(best, score) ? t.best.stands({ best: soloScoreText(best) }) : t.best.matched;
  }
</script>

<span role="status">
  {#await pastGames().catch(() => null)}&nbsp;{:then games}{comparedWith(games)}{/await}
</span>
