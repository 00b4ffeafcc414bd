<script lang="ts">
  import type { EventGame } from '../../state';
  import type { OpenEvent } from '../../store/open-event.svelte';
  import t from '$messages/organizer';
  import Clock from '../Clock.svelte';

  const { event, game, minutes }: { event: OpenEvent; game: EventGame; minutes: number } = $props();

  function start(): void {
    event.add({ kind: 'clock', draw: game.draw, endsAt: Date.now() + minutes * 60_000 });
  }
</script>

{#if game.endsAt === null}
  <button class="button primary" data-once onclick={start}>{t.startClock({ minutes })}</button>
{:else}
  <span><Clock endsAt={game.endsAt} /></span>
{/if}

<style>
  span {
    font-size: var(--text-figure);
  }
</style>
