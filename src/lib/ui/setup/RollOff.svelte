<script lang="ts">
  import { rollOffLeaders } from '$lib/game/new-game';
  import { listed } from '$lib/rules/text';
  import type { Face } from '$lib/scoring/dice';
  import Dialog from '../common/Dialog.svelte';
  import Dice from '../common/Dice.svelte';
  import DicePad from '../pad/DicePad.svelte';
  import { SetupForm } from './form.svelte';

  let { form, onclose }: { form: SetupForm; onclose: () => void } = $props();
  let seats = $derived([...form.seats]);
  let faces = $state<Face[]>([]);
  let again = $state(false);

  function onface(face: Face): void {
    if (faces.push(face) < seats.length) return;
    const leaders = rollOffLeaders(seats, faces);
    if (leaders.length > 1) [seats, faces, again] = [leaders, [], true];
    else {
      form.starter = leaders[0];
      onclose();
    }
  }
</script>

<Dialog title="Roll-off: the highest die starts" {onclose}>
  <div role="status">
    {#if again}<p>
        {listed(seats.map((seat) => form.label(seat)))} are level, and throw again.
      </p>{/if}
    {#if faces.length < seats.length}<h3>What did {form.label(seats[faces.length])} throw?</h3>{/if}
  </div>
  <ul class="row">
    {#each seats as seat, index (seat)}
      <li>
        {form.label(seat)}
        {#if faces[index]}<Dice faces={[faces[index]]} />{:else}<span class="slot"></span>{/if}
      </li>
    {/each}
  </ul>
  <DicePad {onface} />
  <button type="button" class="button" disabled={faces.length === 0} onclick={() => faces.pop()}>
    Undo
  </button>
</Dialog>

<style>
  ul {
    column-gap: 1rem;
  }

  .slot {
    display: inline-block;
    width: 1.5rem;
    height: 1.5rem;
    border: 2px dashed var(--edge);
    border-radius: 20%;
    vertical-align: middle;
  }
</style>
