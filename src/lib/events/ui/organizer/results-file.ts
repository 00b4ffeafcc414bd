import { hasResults } from '../../results';
import { eventStandings } from '../../standings';
import type { EventState } from '../../state';
import type { Cell } from '$lib/words/csv';
import words from '$messages/event';
import t from '$messages/organizer';

/** One row for each person, with their table and total in each game that has a result. */
export function resultCells(state: EventState): Cell[][] {
  const played = state.games.filter(hasResults);
  const regular = played.filter(({ isFinal }) => !isFinal);
  const onlyIf = <Item>(isWanted: boolean, item: Item): Item[] => (isWanted ? [item] : []);
  const hasPlaces = state.settings.ranking === 'places';
  const hasFinal = regular.length < played.length;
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
    ...regular.flatMap(({ tables, number }) => [
      games[number - 1] ?? '',
      tables.findIndex(({ seats }) => seats.includes(id)) + 1 || '',
    ]),
  ]);
  return [headings, ...rows];
}
