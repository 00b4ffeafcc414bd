<script lang="ts">
  import { figure } from '$lib/rules/text';
  import { sameFaces } from '$lib/scoring/dice';
  import type { Keep } from '$lib/scoring/keeps';
  import { facesText, keepLabel } from '$lib/scoring/wording';
  import Icon from '../common/Icon.svelte';

  interface Props {
    keeps: Keep[];
    selected: Keep | null;
    best?: Keep | null;
    onchoose: (keep: Keep) => void;
  }

  const { keeps, selected, best, onchoose }: Props = $props();
</script>

<div class="keeps" role="group" aria-label="Legal keeps">
  {#each keeps as keep, index (index)}
    <button
      class="button"
      aria-label={keepLabel(keep) + (keep === best ? ', best' : '')}
      aria-pressed={sameFaces(keep.faces, selected?.faces ?? [])}
      onclick={() => onchoose(keep)}
    >
      <span>{facesText(keep.faces)}</span>
      <b>{figure(keep.points)}</b>
      {#if keep === best}<i><Icon name="star" /></i>{/if}
    </button>
  {/each}
</div>

<style>
  .keeps {
    display: flex;
    gap: 6px;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  button {
    position: relative;
    flex: none;
    flex-direction: column;
    gap: 0;
    min-width: 4.25rem;
    padding: 0 1.1rem;
    outline-offset: -5px;
    white-space: nowrap;
  }

  [aria-pressed='true'] {
    --focus: var(--on-accent);
  }

  span {
    font-size: 0.85rem;
  }

  /* Out of the flow, so that no keep moves when the advice arrives. */
  i {
    position: absolute;
    top: 0;
    right: 1px;
    font-size: 0.8rem;
  }

  [aria-pressed='false'] i {
    color: var(--accent);
  }
</style>
