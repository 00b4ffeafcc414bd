/** The height in pixels at which a row is easy to tap. A tile is lower where that lets everyone be seen. */
const TARGET = 44;

// These are in units of a total's usual type size.
const LEAST_ROW = 1.12;
const LEAST_TILE = 1.38;
/** A tile holds a name of a dozen letters, and a row holds that beside a note and a total. */
const TILE_WIDTH = 5.5;
const ROW_WIDTH = 12;
/** A ranked row also holds the rank, and what its player needs. */
const RANKED_WIDTH = 13;
/** From this height on there is room for another line of small type. */
const ROOMY = 2.1;
const ROOMY_TILE = 1.9;
/** From this height on, a name that stands above its notes can take two lines. */
const WRAPPING = 2.6;

export interface StandingsLayout {
  columns: number;
  /** The height of one row, and how many are in view at once. */
  row: number;
  rowsShown: number;
  /** A line has all side by side, a tall row its notes under the name, and a tile its total too. */
  shape: 'line' | 'tall' | 'tile';
  isRoomy: boolean;
  /** Whether a name has the height for a second line. */
  wrapsNames: boolean;
}

/** One row each, or else as few columns as let everyone be seen. Where none do, whole rows scroll. */
export function standingsLayout(
  count: number,
  width: number,
  height: number,
  type: number,
  isRanked: boolean,
): StandingsLayout {
  const rowsOf = (least: number): number => Math.max(1, Math.floor(height / least));
  const rows = rowsOf(Math.max(TARGET, LEAST_ROW * type));
  const tiles = rowsOf(LEAST_TILE * type);
  const mostColumns = Math.max(1, Math.floor(width / (TILE_WIDTH * type)));
  const columns = count <= rows ? 1 : Math.min(mostColumns, Math.max(2, Math.ceil(count / tiles)));
  const needed = Math.ceil(count / columns);
  const fits = needed <= (columns > 1 ? tiles : rows);
  const rowsShown = fits ? needed : Math.min(rows, tiles);
  const laneWidth = width / columns;
  const row = Math.floor(Math.min(height / rowsShown, Math.max(laneWidth / 3.6, 3 * type)));
  const isNarrow = laneWidth < (isRanked ? RANKED_WIDTH : ROW_WIDTH) * type;
  const isTile = columns > 1 && (isNarrow || rowsShown > rows);
  const isRoomy = row >= (isTile ? ROOMY_TILE : ROOMY) * type;
  const shape = isTile ? 'tile' : isNarrow || (isRoomy && laneWidth < 6 * row) ? 'tall' : 'line';
  const wrapsNames = shape === 'line' || row >= WRAPPING * type;
  return { columns, rowsShown, row, shape, isRoomy, wrapsNames };
}
