<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { FACES } from '$lib/scoring/dice';
  import t from '$messages/camera';
  import Die from '$lib/ui/kit/dice/Die.svelte';
  import type { DiceEditor } from './dice-editor.svelte';

  const { editor, most }: { editor: DiceEditor; most: number } = $props();
  const { dice, selected } = $derived(editor);
</script>

<div class="seen" role="group" aria-label={t.mend.seen}>
  {#each dice as { face, isSure }, position (position)}
    <button
      class={{ unsure: !isSure }}
      aria-label={t.mend.die({ face, sure: isSure })}
      aria-pressed={position === selected}
      onclick={() => editor.select(position)}
    >
      <Die {face} />
    </button>
  {/each}
  {#if dice.length < most}
    <button
      class="add"
      aria-label={t.mend.add}
      aria-pressed={selected === dice.length}
      onclick={() => editor.select(dice.length)}
    >
      <Plus />
    </button>
  {/if}
</div>
{#if selected === null}
  <p class="faces muted">{t.mend.how}</p>
{:else}
  <!-- Each answer moves on to another die, so a second tap in the same place is a bounce. -->
  <div class="faces" role="group" aria-label={t.mend.faces}>
    {#each FACES as face (face)}
      <button data-once aria-label={t.mend.face({ face })} onclick={() => editor.setFace(face)}>
        <Die {face} />
      </button>
    {/each}
    <button
      class="remove"
      data-once
      aria-label={t.mend.remove}
      disabled={selected === dice.length}
      onclick={() => editor.remove()}
    >
      <Trash2 />
    </button>
  </div>
{/if}

<style>
  .seen,
  .faces {
    display: flex;
    align-items: center;
    height: var(--target);
    overflow-x: auto;
    scrollbar-width: none;
  }

  button {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border-radius: 10px;
    outline-offset: -3px;
    font-size: 36px;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 3px var(--accent);
  }

  .unsure::after {
    content: '?';
    position: absolute;
    top: 0;
    right: 0;
    width: 16px;
    border-radius: 50%;
    background: var(--red);
    color: #fff;
    font-size: var(--text-small);
    font-weight: 800;
    line-height: 16px;
  }

  .add,
  .remove {
    font-size: var(--text-body);
  }

  div.faces {
    border-radius: 10px;
    background: var(--tonal);
  }

  .faces button {
    flex-grow: 1;
  }

  .faces :global(.die) {
    font-size: 28px;
  }

  .remove:disabled {
    opacity: 0.35;
  }
</style>
