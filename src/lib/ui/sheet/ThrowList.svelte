<script lang="ts">
  import type { ScoredThrow } from '$lib/game/play';
  import type { TurnLine } from '$lib/game/state';
  import { capitalised, diceCount, figure } from '$lib/rules/text';
  import { readingsOf } from '$lib/scoring/readings';
  import { breakdownText, facesText, readingText } from '$lib/scoring/wording';
  import Dice from '../common/Dice.svelte';
  import { clockText } from '../common/times';

  const { line }: { line: TurnLine } = $props();

  function outcomeOf({ scored, keep, before, after }: ScoredThrow): string {
    if (scored)
      return `Kept ${facesText(keep)}: ${breakdownText(scored)}${after.hot ? '. Hot dice!' : ''}`;
    if (keep.length > 0) return `Kept ${facesText(keep)}, which does not score under these rules`;
    return before.free ? 'Blank, and nothing lost' : 'Nothing scored: farkle';
  }

  function factsOf({ faces, before, at }: ScoredThrow): string {
    const thrown = `${before.free ? 'free throw of ' : ''}${diceCount(before.dice)}`;
    const missing = faces.length < before.dice ? `, ${faces.length || 'none'} entered` : '';
    return `${capitalised(thrown)}${missing} · ${clockText(at)}`;
  }
</script>

<ol class="stack" aria-label="Throws">
  {#each line.scored.throws as thrown, index (index)}
    <li class="card">
      {#if thrown.faces.length > 0}
        <div class="row">
          <span class="grow"><Dice faces={thrown.faces} kept={thrown.keep} size="1.9rem" /></span>
          {#if thrown.scored}<b>
              <span class="spoken">Turn so far:</span>
              {figure(thrown.after.points)}
            </b>{/if}
        </div>
      {/if}
      <p>{outcomeOf(thrown)}</p>
      {#each readingsOf(line.conditions.rules, thrown.keep) as reading (reading.taken)}
        <p class="muted">{readingText(reading)}</p>
      {/each}
      <p class="muted">{factsOf(thrown)}</p>
    </li>
  {/each}
</ol>

<style>
  ol,
  li {
    gap: 0.3rem;
  }

  li {
    position: relative;
    padding: 0.6rem 0.75rem;
  }
</style>
