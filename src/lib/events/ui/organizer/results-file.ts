import { eventStandings } from '../../standings';
import type { EventState } from '../../state';
import type { Cell } from '$lib/words/csv';
import words from '$messages/event';
import t from '$messages/organizer';

/** One row for each person, with their table and total in each game. Games in progress are left out. */
export function resultCells(state: EventState): Cell[][] {
  const regular = state.games.filter(({ isFinal }) => !isFinal);
  const onlyIf = <Item>(isWanted: boolean, item: Item): Item[] => (isWanted ? [item] : []);
  const hasPlaces = state.settings.ranking === 'places';
  const hasFinal = regular.length < state.games.length;
  const headings = [
    t.column.rank,
    t.column.name,
    ...onlyIf(hasFinal, words.finalTable),
    ...onlyIf(hasPlaces, t.column.placePoints),
    t.column.total,
    ...regular.flatMap(({ number: game }) => [words.game({ game }), t.column.tableIn({ game })]),
  ];
  const rows = eventStandings(state).map(({ id, rank, name, final, placePoints, total, games }) => [
    rank,
    name,
    ...onlyIf(hasFinal, final ?? ''),
    ...onlyIf(hasPlaces, Number(placePoints.toFixed(2))),
    total,
    ...regular.flatMap(({ tables }, game) => [
      games[game] ?? '',
      tables.findIndex(({ seats }) => seats.includes(id)) + 1 || '',
    ]),
  ]);
  return [headings, ...rows];
}
