<script lang="ts">
  import type { EventGame } from '$lib/events/state';
  import type { OpenEvent } from '$lib/events/store/open-event.svelte';
  import t from '$messages/eventDesk';
  import Clock from '../Clock.svelte';

  const { event, game, minutes }: { event: OpenEvent; game: EventGame; minutes: number } = $props();

  function toggle(): void {
    const endsAt = game.endsAt === null ? Date.now() + minutes * 60_000 : null;
    event.add({ kind: 'clock', draw: game.draw, endsAt });
  }
</script>

{#if game.endsAt !== null}<span><Clock endsAt={game.endsAt} /></span>{/if}
<button class={['button', { primary: game.endsAt === null }]} data-once onclick={toggle}>
  {game.endsAt === null ? t.startClock({ minutes }) : t.resetClock}
</button>

<style>
  span {
    font-size: 1.5rem;
  }
</style>
