<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import t from '$messages/coach';
  import { adviceAim } from '../device/preferences.svelte';
  import type { Coach, Verdict } from './coach';
  import SlipText from './SlipText.svelte';

  const { game, seq, coach }: { game: Game; seq: number; coach: Coach } = $props();
  let verdict = $state.raw<Verdict<'turn'> | null>(null);

  $effect(() => {
    verdict = null;
    return coach.ask('turn', [game, adviceAim.value, seq], (given) => (verdict = given));
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
<section class="card" aria-label={t.verdict} tabindex="0">
  {#if verdict === null}
    <p class="muted">{t.weighing}</p>
  {:else if verdict === 'failed'}
    <p class="muted">{t.failed}</p>
  {:else}
    {#each verdict.slips as slip (slip.throwIndex)}
      <SlipText {slip} />
    {:else}
      <p class="muted">{verdict.choices > 0 ? t.wellPlayed : t.noChoice}</p>
    {/each}
  {/if}
</section>

<style>
  /* The verdict comes a moment after the dialog, and must not move its buttons. */
  section {
    align-content: safe center;
    height: 9.25rem;
    padding: 0.5rem 0.75rem;
    overflow-y: auto;
  }

  p {
    text-align: center;
  }
</style>
