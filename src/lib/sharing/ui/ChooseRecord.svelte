<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { turnLines, whoPlayed } from '$lib/game/replay/state';
  import type { RoomManager } from '../room/room-manager';
  import { listingOf } from '$lib/storage/database/stored-games';
  import { commonStart } from '$lib/util/plain-data';
  import { turnText } from '$lib/words/game';
  import { dotted } from '$lib/words/locale';
  import { stageText } from '$lib/words/stage';
  import t from '$messages/live';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import GameScores from '$lib/ui/library/home/GameScores.svelte';

  interface Props {
    rooms: RoomManager;
    ours: Game;
    theirs: Game;
    onclose: () => void;
  }

  const { rooms, ours, theirs, onclose }: Props = $props();
  const records = $derived([
    ['ours', ours],
    ['theirs', theirs],
  ] as const);
  const shared = $derived(
    ours.createdAt === theirs.createdAt ? commonStart(ours.entries, theirs.entries) : 0,
  );

  /** The last few turns that the other record lacks. */
  function ownTurns(game: Game): string[] {
    const state = replay(game);
    const lines = turnLines(state).filter(({ seq }) => seq >= shared);
    return lines.slice(-4).map((line) => turnText(whoPlayed(state, line), line));
  }

  function choose(choice: 'ours' | 'theirs'): void {
    onclose();
    rooms.command(({ keeper }) => keeper?.choose(choice));
  }
</script>

<Dialog title={t.choice.title} {onclose}>
  <p>{t.choice.about}</p>
  {#each records as [choice, game] (choice)}
    {const turns = $derived(ownTurns(game))}
    <section class="card">
      <h3>{dotted([t.choice[choice].title, stageText(replay(game))])}</h3>
      <GameScores game={listingOf(game)} />
      {#if turns.length > 0}<p class="muted">{t.choice.only({ turns: dotted(turns) })}</p>{/if}
      <button class="button primary" onclick={() => choose(choice)}>
        {t.choice[choice].button}
      </button>
    </section>
  {/each}
</Dialog>
