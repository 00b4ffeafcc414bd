<script lang="ts">
  import type { Standing } from '$lib/reports/standings';
  import { figure } from '$lib/rules/text';
  import Badge from '../common/Badge.svelte';
  import { playerColour } from '../common/colours';
  import { noteOn } from '../play/standing-note';
  import Streak from '../play/Streak.svelte';

  interface Props {
    standings: Standing[];
    target: number;
    up?: string;
    /** The points of the turn in progress, drawn ahead of that player's total. */
    points: number;
    chances: string[] | null;
  }

  const { standings, target, up, points, chances }: Props = $props();
  const finish = $derived(
    Math.max(target, ...standings.map(({ id, total }) => total + (id === up ? points : 0))),
  );
  const columns = $derived(standings.length > 10 ? 2 : 1);
  const along = (total: number): string => `${(100 * Math.max(0, total)) / finish}%`;
</script>

<ol
  aria-label="Standings"
  style:--columns={columns}
  style:--lanes={Math.max(4, Math.ceil(standings.length / columns))}
  style:--target-at={along(target)}
>
  {#each standings as standing, seat (standing.id)}
    {const isUp = $derived(standing.id === up)}
    <li
      data-testid="standing"
      aria-current={isUp}
      class={{ lit: isUp || standing.won }}
      style:--colour={playerColour(standing.arrival)}
    >
      <Badge arrival={standing.arrival} text={standing.rank} />
      <bdi class="clip" data-testid="standing-name">{standing.name}</bdi>
      <small class="grow"><Streak streak={standing.streak} /> {noteOn(standing)}</small>
      {#if chances}<span class="chance">
          <span data-testid="standing-chance">{chances[seat]}</span> to win
        </span>{/if}
      <b data-testid="standing-total">{figure(standing.total)}</b>
      <span class="track">
        {#if isUp}<span class="pending" style:width={along(standing.total + points)}></span>{/if}
        <span style:width={along(standing.total)}></span>
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(
      auto-fit,
      minmax(max(min(100%, 20rem), 90% / var(--columns)), 1fr)
    );
    align-content: center;
    gap: 0.2em;
    font-size: max(1rem, min(3.6vw / var(--columns), 38dvh / var(--lanes)));
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.08em 0.35em;
    padding: 0.1em 0.35em 0.25em;
    border-radius: 0.35em;
    font-weight: 600;
    line-height: 1.2;
  }

  .lit {
    background: var(--surface);
    outline: 0.08em solid var(--colour);
  }

  bdi {
    max-width: 28%;
  }

  small,
  .chance {
    font-size: max(0.8rem, 0.55em);
  }

  small {
    flex-basis: 5em;
    color: var(--muted);
  }

  .chance {
    color: var(--accent);
  }

  .track {
    position: relative;
    width: 100%;
    height: 0.35em;
    border-radius: 1em;
    background: var(--line);
  }

  .track span {
    position: absolute;
    height: 100%;
    border-radius: inherit;
    background: var(--colour);
    transition: width 0.3s;
  }

  .pending {
    opacity: 0.45;
  }

  .track::after {
    content: '';
    position: absolute;
    inset: -0.1em auto -0.1em calc(var(--target-at) - 0.1em);
    width: 0.1em;
    background: var(--ivory);
  }
</style>
