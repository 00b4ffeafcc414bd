<script lang="ts">
  import type { PlayerId } from '$lib/game/record/record';
  import { nameOf, type GameState } from '$lib/game/replay/state';
  import { markOf } from '$lib/words/record';
  import t from '$messages/standings';
  import { turnAddress } from '$lib/ui/kit/navigation/addresses';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';

  interface Props {
    id: string;
    state: GameState;
    player: PlayerId;
    /** Without it, a turn opens on the scoresheet. */
    onfix?: (seq: number) => void;
    onclose: () => void;
  }

  const { id, state, player, onfix, onclose }: Props = $props();
  const lines = $derived(
    state.lines
      .flatMap((line) => (line.kind !== 'rules' && line.player === player ? [line] : []))
      .reverse(),
  );
</script>

<Dialog title={t.turnsOf({ name: nameOf(state, player) })} {onclose}>
  {#if lines.length > 0}
    <ol class="list">
      {#each lines as line (line.seq)}
        <li>
          <ListRow
            title={t.round({ round: line.round })}
            detail={t.total({ total: line.total })}
            {...onfix && line.kind === 'turn'
              ? { onclick: () => onfix(line.seq) }
              : { href: turnAddress(id, line.seq) }}
          >
            <b class={{ problem: line.kind === 'turn' && line.countsAs === 'farkle' }}>
              {markOf(line)}
            </b>
          </ListRow>
        </li>
      {/each}
    </ol>
  {:else}
    <p>{t.noTurns}</p>
  {/if}
</Dialog>

<style>
  b {
    font-size: var(--text-lead);
  }
</style>
