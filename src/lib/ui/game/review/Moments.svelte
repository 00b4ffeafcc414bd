<script lang="ts">
  import type { Moment } from '$lib/advice/review/moments';
  import type { GameState } from '$lib/game/replay/state';
  import { figure } from '$lib/words/figures';
  import { dotted } from '$lib/words/locale';
  import { momentText, swingSizeText } from '$lib/words/review';
  import t from '$messages/review';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';

  interface Props {
    state: GameState;
    moments: Moment[];
    onopen: (seq: number) => void;
  }

  const { state, moments, onopen }: Props = $props();
</script>

<ol class="list">
  {#each moments as moment, index (moment.line.seq)}
    {const { line, chance } = $derived(moment)}
    <li>
      {#if chance}<b aria-hidden="true">{figure(index + 1)}</b>{/if}
      <ListRow
        title={momentText(state, moment)}
        detail={dotted([t.round({ round: line.round }), chance && swingSizeText(chance)])}
        onclick={() => onopen(line.seq)}
      />
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }

  /* The same number marks the moment on the chart. */
  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    font-size: var(--text-small);
  }
</style>
