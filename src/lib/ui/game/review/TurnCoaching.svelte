<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Game } from '$lib/game/record/record';
  import t from '$messages/coach';
  import { adviceAim } from '$lib/ui/kit/device/preferences.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import type { Coach, CoachReply } from './coach';
  import SlipText from './SlipText.svelte';

  const { game, seq, coach }: { game: Game; seq: number; coach: Coach } = $props();
  let isAsked = $state(false);
  let reply = $state.raw<CoachReply<'turn'> | null>(null);

  $effect(() => {
    reply = null;
    if (!isAsked) return undefined;
    return coach.ask('turn', [game, adviceAim.value, seq], (given) => (reply = given));
  });
</script>

<Fold icon={Lightbulb} title={t.turnTitle} bind:open={isAsked}>
  <div class="stack" role="status">
    {#if reply === null}
      <p class="muted">{t.weighing}</p>
    {:else if reply === 'failed'}
      <p class="muted">{t.failed}</p>
    {:else}
      {#each reply.slips as slip (slip.throwIndex)}
        <SlipText {slip} />
      {:else}
        <p class="muted">{reply.choices > 0 ? t.wellPlayed : t.noChoice}</p>
      {/each}
    {/if}
  </div>
</Fold>
