<script lang="ts">
  import type { PlayerId } from '$lib/game/record/record';
  import { nameOf, type GameState } from '$lib/game/replay/state';
  import { markOf } from '$lib/words/record';
  import t from '$messages/standings';
  import { turnAddress } from '$lib/ui/kit/navigation/addresses';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';

  const {
    id,
    state,
    player,
    onclose,
  }: { id: string; state: GameState; player: PlayerId; onclose: () => void } = $props();
  const lines = $derived(
    state.lines
      .flatMap((line) => (line.kind !== 'rules' && line.player === player ? [line] : []))
      .reverse(),
  );
</script>

<Dialog title={t.turnsOf({ name: nameOf(state, player) })} {onclose}>
  <ol>
    {#each lines as line (line.seq)}
      <li>
        <a href={turnAddress(id, line.seq)}>
          <span class="muted">{t.round({ round: line.round })}</span>
          <b class={{ problem: line.kind === 'turn' && line.countsAs === 'farkle' }}>
            {markOf(line)}
          </b>
          <span>{t.total({ total: line.total })}</span>
        </a>
      </li>
    {:else}
      <li>{t.noTurns}</li>
    {/each}
  </ol>
</Dialog>

<style>
  a {
    display: grid;
    grid-template-columns: 1fr 1fr 1.4fr;
    align-items: center;
    min-height: var(--target);
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }

  a > :not(:first-child) {
    text-align: right;
  }
</style>
