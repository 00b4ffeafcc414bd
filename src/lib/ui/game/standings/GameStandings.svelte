<script lang="ts">
  import { lastTurn } from '$lib/game/entering';
  import type { PlayerId } from '$lib/game/record/record';
  import type { CurrentAdvice } from '../advice/current-advice.svelte';
  import { headlineNeed } from '../pad/stakes';
  import type { Session } from '../session/session.svelte';
  import Standings from './Standings.svelte';

  /** A session's standings, with the points of its turn and the chances to win. */
  interface Props {
    session: Session;
    currentAdvice: CurrentAdvice;
    onopen?: (player: PlayerId) => void;
  }

  const { session, currentAdvice, onopen }: Props = $props();
  const { game, state, standings, view, stakes } = $derived(session);
  // Each of these changes less often than the view, and a row is drawn again only when one does.
  const points = $derived(view.points);
  const fresh = $derived(view.isBegun ? null : lastTurn(game)?.player);
  const isNeedShown = $derived(headlineNeed(view, stakes) > 0);
</script>

<Standings
  {state}
  {standings}
  {points}
  {fresh}
  {isNeedShown}
  chances={currentAdvice.chances}
  lacksChances={currentAdvice.lacksChances}
  {onopen}
/>
