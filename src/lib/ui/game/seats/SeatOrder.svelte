<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { PlayerId } from '$lib/game/record/record';
  import type { PlayerState } from '$lib/game/replay/state';
  import t from '$messages/table';
  import { colourOf } from '$lib/ui/kit/controls/colours';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';

  const { players, onreseat }: { players: PlayerState[]; onreseat: (seats: PlayerId[]) => void } =
    $props();
  let seats = $derived(players);
  const moved = $derived(seats.some((player, seat) => player !== players[seat]));

  function moveUp(seat: number): void {
    const before = (seat || seats.length) - 1;
    seats = seats.with(before, seats[seat]).with(seat, seats[before]);
  }
</script>

<ol>
  {#each seats as player, seat (player.id)}
    {const { name } = $derived(player)}
    <li class="row">
      <Dot colour={colourOf({ players }, player)} />
      <bdi class="clip grow">{name}</bdi>
      <button class="button plain" aria-label={t.moveUp({ name })} onclick={() => moveUp(seat)}>
        <ArrowUp />
      </button>
    </li>
  {/each}
</ol>
<p class="muted">{t.aboutSeats}</p>
<button
  class="button primary"
  disabled={!moved}
  onclick={() => onreseat(seats.map(({ id }) => id))}
>
  {t.saveSeats}
</button>
