<script lang="ts">
  import { listed } from '$lib/words/locale';
  import { drawnFaces } from '$lib/words/scoring';
  import t from '$messages/rollOff';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';
  import DicePad from '$lib/ui/kit/dice/DicePad.svelte';
  import Drawn from '$lib/ui/kit/dice/Drawn.svelte';
  import type { SetupForm } from './form.svelte';

  const { form }: { form: SetupForm } = $props();
  const { contenders, thrown, isAgain, next, leader } = $derived(form.rollOff);
</script>

<div role="status">
  {#if next}
    {#if isAgain}<p>
        {t.level({ names: listed(contenders.map((seat) => form.label(seat))) })}
      </p>{/if}
    <h3>{t.ask({ name: form.label(next) })}</h3>
  {:else if form.starter === leader}
    {const faces = $derived(thrown.filter((die) => die.player === leader).map(({ face }) => face))}
    <h3><Drawn text={t.winner({ name: form.label(leader), face: drawnFaces(faces) })} /></h3>
  {/if}
</div>
{#if next}<div class="pad" {@attach (pad) => pad.scrollIntoView({ block: 'center' })}>
    <DicePad onface={(face) => form.addDie(face)} />
  </div>{/if}
<ul class="row">
  {#each thrown as { player, face } (player)}<li>
      <bdi>{form.label(player)}</bdi>
      <Dice faces={[face]} />
    </li>{/each}
</ul>
<button
  type="button"
  class="button"
  data-repeats
  disabled={!form.dice?.length}
  onclick={() => form.undoDie()}
>
  {t.undo}
</button>

<style>
  /* Tall enough for a tie, so that the dice stay where they are. */
  [role='status'] {
    display: grid;
    align-content: end;
    min-height: 2.8em;
  }

  .pad {
    --key: 52px;
  }

  ul {
    column-gap: 1rem;
  }
</style>
