<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { DiceReader } from '../dice-reader';
  import type { ReadResult } from '../requests';
  import { facesOf, isSure } from '../detection';
  import { sortFaces, type Face } from '$lib/scoring/dice';
  import t from '$messages/camera';
  import { photoText } from './camera-text';
  import EditDice from './EditDice.svelte';
  import { DiceEditor } from './dice-editor.svelte';

  interface Props {
    photo: File | null;
    most: number;
    /** Given no faces when a photo is in doubt, so that no older throw is taken for it. */
    onfaces: (faces: Face[]) => void;
  }

  const { photo, most, onfaces }: Props = $props();
  const reader = new DiceReader();
  let result = $state.raw<{ photo: File; reading: ReadResult; faces: Face[]; sure: boolean }>();
  let editor = $state.raw<DiceEditor | null>(null);

  async function read(file: File): Promise<void> {
    const reading = await reader.read(file);
    if (file !== photo) return;
    const dice = reading.ok ? reading.value.dice : [];
    const faces = sortFaces(facesOf(dice));
    const sure = reading.ok && isSure(reading.value) && dice.length <= most;
    result = { photo: file, reading, faces, sure };
    editor = sure || dice.length === 0 ? null : new DiceEditor(dice, 0);
    onfaces(sure ? faces : []);
  }

  function confirm({ faces }: DiceEditor): void {
    onfaces(sortFaces(faces));
    editor = null;
  }

  $effect(() => {
    if (photo) untrack(() => void read(photo));
  });
  onDestroy(() => reader.close());
</script>

{#if photo}
  <div class="stack">
    <div role="status">
      {#if result?.photo === photo}
        {const { reading, faces, sure } = $derived(result)}
        <p>
          {t.seen}
          <b data-testid="photo-faces" data-sure={sure}>{faces.join('') || t.none}</b>
        </p>
        {#if editor || faces.length === 0}<p class="problem">{photoText(reading, most)}</p>{/if}
      {:else}
        <p>{t.reading}</p>
      {/if}
    </div>
    {#if editor && result?.photo === photo}
      {const shown = $derived(editor)}
      <EditDice editor={shown} {most} />
      <button
        class="button primary"
        disabled={shown.dice.length === 0 || shown.dice.length > most}
        onclick={() => confirm(shown)}
      >
        {t.mend.judge}
      </button>
    {/if}
  </div>
{/if}

<style>
  .stack {
    gap: 0.4rem;
  }

  b {
    letter-spacing: 0.12em;
  }
</style>
