/** In rem: a row holds two lines, and a column holds a name of a dozen letters. */
const LEAST_ROW = 2.3;
const LEAST_WIDTH = 9.6;
/** In pixels: a row can be tapped easily. It is lower only where that lets everyone be seen. */
const TARGET = 44;
/** From this width on there is room for a name and its total side by side, above a track. */
const LANE_WIDTH = 19;
/** From this height on a name beside its total can take two lines. */
const TWO_LINES = 4.6;
/** From this height on the total is larger under the name than beside it. */
const TALL_ROW = 7;

export interface StandingsLayout {
  columns: number;
  /** The height of one row, and how many are in view at once. */
  row: number;
  rowsShown: number;
  hasLanes: boolean;
  hasTwoLines: boolean;
}

/** As few columns as let everyone be seen. Where none do, whole rows scroll. */
export function standingsLayout(
  count: number,
  width: number,
  height: number,
  rem: number,
): StandingsLayout {
  const mostColumns = Math.max(1, Math.floor(width / (LEAST_WIDTH * rem)));
  const rowToFitAll = Math.floor(height / Math.ceil(count / mostColumns));
  const easyRow = Math.max(TARGET, LEAST_ROW * rem);
  const leastRow = rowToFitAll >= LEAST_ROW * rem ? Math.min(easyRow, rowToFitAll) : easyRow;
  const mostRows = Math.max(1, Math.floor(height / leastRow));
  const columns = Math.min(mostColumns, Math.ceil(count / mostRows));
  const rowsShown = Math.min(mostRows, Math.ceil(count / columns));
  const row = Math.max(leastRow, Math.floor(height / rowsShown));
  const laneWidth = width / columns;
  const isTall = row >= TALL_ROW * rem && laneWidth < 4 * row;
  const hasLanes = laneWidth >= LANE_WIDTH * rem && !isTall;
  return { columns, rowsShown, row, hasLanes, hasTwoLines: row >= TWO_LINES * rem && hasLanes };
}
