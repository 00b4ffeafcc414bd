import { PLAYER_RANGE } from '$lib/game/record/record';
import type { EventChange, PersonId } from './record';
import { hasResults, totalsAt } from './results';
import { eventStandings } from './standings';
import {
  placeOf,
  presenceOf,
  seatedIn,
  tableOf,
  tablesInUse,
  type Entrant,
  type EventGame,
  type EventState,
} from './state';

export interface FinalistChanges {
  qualified: PersonId[];
  /** Those who qualify and have no seat, and those who have one and no longer do. */
  gaining: PersonId[];
  losing: PersonId[];
}

/** The leaders among `candidates` over the ordinary games, and anyone who is level with the last of them. */
export function qualifiers(state: EventState, candidates: PersonId[]): PersonId[] {
  const games = state.games.filter(({ isFinal }) => !isFinal);
  const ranked = eventStandings({ ...state, games }).filter(({ id }) => candidates.includes(id));
  const cut = ranked.at(state.settings.size - 1)?.rank ?? Infinity;
  return ranked
    .filter(({ rank }) => rank <= cut)
    .slice(0, PLAYER_RANGE.max)
    .map(({ id }) => id);
}

/** Those who would qualify if the next game were the final, but are marked as sitting that game out. */
export function leadersSittingOut(state: EventState): PersonId[] {
  const present = [...state.people.values()].filter(({ hasLeft }) => !hasLeft);
  const ids = present.map(({ id }) => id);
  return qualifiers(state, ids).filter(
    (id) => presenceOf(state, state.people.get(id)!) === 'sitsOut',
  );
}

/** The final is played where a finalist must stay, if one must. */
export function tableForFinal(
  { people }: EventState,
  finalists: PersonId[],
  otherwise = 0,
): number {
  return finalists.flatMap((id) => people.get(id)?.table ?? []).at(0) ?? otherwise;
}

/** How the final table differs from the one that the results now give. Null if it does not, or is meant to. */
export function finalistChanges(state: EventState, final: EventGame): FinalistChanges | null {
  const seated = seatedIn(final);
  const played = final.tables.flatMap((table) => [...totalsAt(state, table).keys()]);
  // Going home costs nobody a final that they have played, even if they were displaced meanwhile.
  const isEligible = ({ id, hasLeft, sitsOut }: Entrant): boolean =>
    played.includes(id) || (!sitsOut.has(final.number) && (!hasLeft || final.setAside.has(id)));
  const candidates = [...state.people.values()].filter(isEligible).map(({ id }) => id);
  const qualified = qualifiers(state, candidates);
  const areThose = (ids: PersonId[]): boolean =>
    ids.toSorted().join() === qualified.toSorted().join();
  if (areThose(seated) || (final.keptAgainst && areThose(final.keptAgainst))) return null;
  return {
    qualified,
    gaining: qualified.filter((id) => !seated.includes(id)),
    losing: seated.filter((id) => !qualified.includes(id)),
  };
}

/** Gives the final's seats to those who qualify. It moves only for one who must stay elsewhere, and not once it has begun. */
export function reseatFinal(
  state: EventState,
  final: EventGame,
  { qualified, losing }: FinalistChanges,
  isUnderWay = false,
): EventChange[] {
  const current = tablesInUse(final).at(0)?.table;
  const settledAt = isUnderWay || hasResults(final) ? current : undefined;
  const place = { draw: final.draw, table: settledAt ?? tableForFinal(state, qualified, current) };
  return [
    ...losing.map((person): EventChange => ({
      kind: 'unseat',
      ...placeOf(tableOf(final, person)!),
      person,
      isDisplaced: true,
    })),
    ...qualified.map((person): EventChange => ({ kind: 'seat', ...place, person })),
  ];
}
