import { SEASON_COLUMNS, type SeasonOrder } from '$lib/reports/people/season';

/** What the table of players is narrowed to and sorted by. The address holds it, so Back keeps it. */
export interface SeasonView {
  isTonight: boolean;
  /** As date fields hold them, or empty. */
  from: string;
  to: string;
  rulesId: string;
  order: SeasonOrder;
  /** Whether it shows every column, and not the wins alone. */
  isFull: boolean;
}

function dayIn(query: URLSearchParams, key: string): string {
  const text = query.get(key) ?? '';
  return /^\d{4}-\d\d-\d\d$/.test(text) ? text : '';
}

export function readSeasonView(query: URLSearchParams): SeasonView {
  const column = [...SEASON_COLUMNS, 'name' as const].find((each) => each === query.get('sort'));
  return {
    isTonight: query.has('tonight'),
    from: dayIn(query, 'from'),
    to: dayIn(query, 'to'),
    rulesId: query.get('under') ?? '',
    order: { column: column ?? 'wins', isReversed: query.has('reversed') },
    isFull: query.has('figures') || column !== undefined || query.has('reversed'),
  };
}

export function seasonQuery({
  isTonight,
  from,
  to,
  rulesId,
  order,
  isFull,
}: SeasonView): Record<string, string> {
  return {
    tonight: isTonight ? 'yes' : '',
    from,
    to,
    under: rulesId,
    figures: isFull ? 'yes' : '',
    sort: isFull && order.column !== 'wins' ? order.column : '',
    reversed: isFull && order.isReversed ? 'yes' : '',
  };
}
