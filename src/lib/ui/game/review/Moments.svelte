<script lang="ts">
  import type { Moment } from '$lib/advice/review/moments';
  import type { GameState } from '$lib/game/replay/state';
  import { figure } from '$lib/words/figures';
  import { momentText, swingSizeText } from '$lib/words/review';
  import t from '$messages/review';
  import { turnAddress } from '$lib/ui/kit/navigation/addresses';

  const { id, state, moments }: { id: string; state: GameState; moments: Moment[] } = $props();
</script>

<ol>
  {#each moments as moment, index (moment.line.seq)}
    {const { line, chance } = $derived(moment)}
    <li>
      <a href={turnAddress(id, line.seq)}>
        {#if chance}<i aria-hidden="true">{figure(index + 1)}</i>{/if}
        <b>{t.round({ round: line.round })}</b>
        <span>{momentText(state, moment)}</span>
        {#if chance}<small class="muted">{swingSizeText(chance)}</small>{/if}
      </a>
    </li>
  {/each}
</ol>

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    text-decoration: none;
  }

  a > :not(i) {
    grid-column: 2;
  }

  i {
    display: grid;
    grid-row: span 3;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    margin-right: 0.6rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    font-size: 0.85rem;
    font-style: normal;
    font-weight: 700;
  }

  b {
    text-decoration: underline;
  }

  span {
    color: var(--ink);
    overflow-wrap: anywhere;
  }

  small {
    font-size: 0.875rem;
  }
</style>
