<script lang="ts">
  import { missingTables } from '../../results';
  import type { EventGame, EventState } from '../../state';
  import { figure } from '$lib/words/figures';
  import { listed } from '$lib/words/locale';
  import t from '$messages/organizer';
  import { gameName } from '../event-text';

  const { state, games }: { state: EventState; games: EventGame[] } = $props();
</script>

{#each games as game (game.draw)}
  {const tables = $derived(missingTables(state, game).map(({ table }) => figure(table + 1)))}
  <p>
    {t.missing.tables({
      game: gameName({ game: game.number, isFinal: game.isFinal }),
      count: tables.length,
      tables: listed(tables),
    })}
  </p>
{/each}
<p>{games.length > 0 ? t.missing.effect : t.missing.none}</p>
