<script lang="ts">
  import type { TurnLine } from '$lib/game/replay/state';
  import type { ScoredThrow } from '$lib/game/turn/play';
  import { capitalised, diceCount, figure } from '$lib/rules/text';
  import { readingsOf } from '$lib/scoring/readings';
  import { facesText, readingText } from '$lib/scoring/wording';
  import Breakdown from '../common/Breakdown.svelte';
  import Dice from '../common/Dice.svelte';
  import { clockText } from '../common/times';

  const { line }: { line: TurnLine } = $props();

  function whyNoPoints({ keep, before }: ScoredThrow): string {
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
      {#if thrown.scored}<p>
          Kept <Breakdown keep={thrown.scored} />{thrown.after.hot ? ' Hot dice!' : ''}
        </p>{:else}<p>{whyNoPoints(thrown)}</p>{/if}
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
