<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { Player } from '$lib/game/record/record';
  import type { PlayerState } from '$lib/game/replay/state';
  import t from '$messages/table';
  import { colourOf } from '$lib/ui/kit/controls/colours';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';

  interface Props {
    players: PlayerState[];
    isOver: boolean;
    onrename: (side: PlayerState, member: Player) => void;
    onremove: (side: PlayerState, member: Player) => void;
    /** Takes a side out of play, or brings it back. */
    ontoggle: (side: PlayerState) => void;
  }

  const { players, isOver, onrename, onremove, ontoggle }: Props = $props();
</script>

{#snippet renameButton(side: PlayerState, member: Player)}
  <button
    class="button plain"
    aria-label={t.renameNamed(member)}
    onclick={() => onrename(side, member)}
  >
    <Pencil />
  </button>
{/snippet}

<ol class="list">
  {#each players as side (side.id)}
    {const { name, away, members } = $derived(side)}
    <li class="item">
      <Dot colour={colourOf({ players }, side)} />
      <span class="grow name">
        <bdi>{name}</bdi>
        {#if away}<span class="muted">{t.hasLeft}</span>{/if}
      </span>
      {#if members.length === 1}{@render renameButton(side, members[0])}{/if}
      {#if !isOver && players.length > 1}
        <button
          class="button plain"
          aria-label={(away ? t.returnNamed : t.leaveNamed)({ name })}
          onclick={() => ontoggle(side)}
        >
          {away ? t.return : t.leave}
        </button>
      {/if}
    </li>
    {#each members.length > 1 ? members : [] as member (member.id)}
      <li class="item member">
        <bdi class="grow name">{member.name}</bdi>
        {@render renameButton(side, member)}
        {#if !isOver}
          <button
            class="button plain"
            aria-label={t.removeNamed(member)}
            onclick={() => onremove(side, member)}
          >
            <X />
          </button>
        {/if}
      </li>
    {/each}
  {/each}
</ol>

<style>
  li {
    gap: var(--space-1);
    padding-block: 2px;
  }

  .member {
    padding-inline-start: var(--space-5);
  }

  .name {
    margin-left: var(--space-2);
    overflow-wrap: anywhere;
    font-weight: 600;
  }
</style>
