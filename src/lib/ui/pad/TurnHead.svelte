<script lang="ts">
  import { turnPoints, type Turn } from '$lib/game/turn/turn';
  import { figure } from '$lib/rules/text';
  import { facesText } from '$lib/scoring/wording';
  import Icon from '../common/Icon.svelte';
  import { Pad } from './pad.svelte';

  const { pad, name }: { pad: Pad; name: string } = $props();
  const { conditions, turn, previous } = $derived(pad.source);

  function trailOf({ throws }: Turn): string {
    const texts = throws.map(({ keep }) =>
      keep ? `${facesText(keep.faces)} = ${figure(keep.points)}` : 'blank',
    );
    return (texts.length > 2 ? ['…', ...texts.slice(-2)] : texts).join(' · ');
  }
</script>

<div class="head">
  <h2 class="clip">
    {#if pad.revisited && !turn.previous}The turn before{:else}<bdi>{name}</bdi>’s turn{/if}
  </h2>
  <p class="points">
    <span class="spoken">This turn:</span>
    {figure(turnPoints(conditions.rules, turn))}
  </p>
  {#if previous && !turn.typed}
    <button aria-expanded={pad.revisited !== null} onclick={() => pad.toggleRevisit()}>
      {#if turn.previous}<span class="spoken">Change the previous keep:</span>{/if}
      <span class="clip">{turn.previous ? trailOf(turn) : 'Change the last keep'}</span>
      <Icon name="edit" />
    </button>
  {/if}
</div>

<style>
  .head {
    display: grid;
    grid-template: auto minmax(var(--target), auto) / minmax(0, 1fr) auto;
    column-gap: 0.5rem;
  }

  h2 {
    font-size: var(--name-size, 1.25rem);
    line-height: 1.2;
  }

  .points {
    position: relative;
    grid-area: 1 / 2 / 3;
    align-self: center;
    font-size: min(var(--points-size, 3.4rem), 16vw);
    font-weight: 800;
    letter-spacing: -0.03em;
    line-height: 1;
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    justify-self: start;
    min-width: var(--target);
    max-width: 100%;
    color: var(--muted);
    font-size: 0.9rem;
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }

  [aria-expanded='true'] {
    color: var(--accent);
  }
</style>
