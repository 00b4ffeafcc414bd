<script lang="ts">
  import type { TurnLine } from '$lib/game/replay/state';
  import type { ScoredThrow } from '$lib/game/turn/play';
  import { readingsOf } from '$lib/scoring/readings';
  import { figure } from '$lib/words/figures';
  import { dotted } from '$lib/words/locale';
  import { readingText } from '$lib/words/referee';
  import { breakdownText, facesText } from '$lib/words/scoring';
  import { clockText } from '$lib/words/times';
  import t from '$messages/turn';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';

  const { line }: { line: TurnLine } = $props();

  function whyNoPoints({ keep, before }: ScoredThrow): string {
    if (keep.length > 0) return t.keptNothing({ faces: facesText(keep) });
    return before.free ? t.blank : t.farkle;
  }

  function factsOf({ faces, before: { dice, free }, at, byCamera }: ScoredThrow): string {
    const thrown = t.thrown({ dice, free });
    return dotted([
      faces.length < dice ? t.partly({ thrown, entered: faces.length }) : thrown,
      byCamera && t.byCamera,
      clockText(at),
    ]);
  }
</script>

<ol class="list" aria-label={t.throws}>
  {#each line.scored.throws as thrown, index (index)}
    <li>
      {#if thrown.faces.length > 0}
        <div class="row">
          <span class="grow"><Dice faces={thrown.faces} kept={thrown.keep} size="1.9rem" /></span>
          {#if thrown.scored}<b>
              <span class="spoken">{t.soFar}</span>
              {figure(thrown.after.points)}
            </b>{/if}
        </div>
      {/if}
      {#if thrown.scored}<p>
          {t.kept({ parts: breakdownText(thrown.scored), hot: thrown.after.hot })}
        </p>{:else}<p>{whyNoPoints(thrown)}</p>{/if}
      {#each readingsOf(line.conditions.rules, thrown.keep) as reading (reading.taken)}
        <p class="muted">{readingText(reading)}</p>
      {/each}
      <p class="muted">{factsOf(thrown)}</p>
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    display: grid;
    gap: var(--space-1);
    padding-block: var(--space-3);
  }
</style>
