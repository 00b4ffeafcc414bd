<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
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

<ul class="row">
  {#each thrown as { player, face } (player)}
    <li><bdi>{form.label(player)}</bdi> <Dice faces={[face]} /></li>
  {/each}
</ul>
<div class="row">
  <div class="grow" role="status">
    {#if next}
      {#if isAgain}<p>
          {t.level({ names: listed(contenders.map((seat) => form.label(seat))) })}
        </p>{/if}
      <h3>{t.ask({ name: form.label(next) })}</h3>
    {:else if form.starter === leader}
      {const faces = $derived(
        thrown.filter((die) => die.player === leader).map(({ face }) => face),
      )}
      <h3><Drawn text={t.winner({ name: form.label(leader), face: drawnFaces(faces) })} /></h3>
    {/if}
  </div>
  <button type="button" class="button" disabled={!form.dice?.length} onclick={() => form.undoDie()}>
    <Undo2 />{t.undo}
  </button>
</div>
<!-- The dice keep their room when it is decided, so that a second tap lands on nothing. -->
<div class={{ decided: !next }} {@attach (pad) => pad.scrollIntoView({ block: 'nearest' })}>
  <DicePad onface={(face) => form.addDie(face)} />
</div>

<style>
  /* Tall enough for a tie, so that the dice stay where they are. */
  [role='status'] {
    display: grid;
    align-content: center;
    min-height: 2.8em;
  }

  ul {
    min-height: 1.6em;
    column-gap: var(--space-4);
  }

  .decided {
    visibility: hidden;
  }
</style>
