import type { PlayerId } from '$lib/game/record/record';
import { turnLines, type GameState, type TurnLine } from '$lib/game/replay/state';
import { POINT_STEP } from '$lib/rules/rules';
import { keysOf } from '$lib/util/plain-data';
import { countTurns } from './summary';

/** What one player alone stood out for, and the figure that shows it. */
export interface Award {
  code: keyof typeof MEASURES;
  name: string;
  /** The seat that they played for. */
  side: PlayerId;
  value: number;
}

interface Measure {
  of(lines: TurnLine[]): number;
  /** An award needs at least this figure. */
  least: number;
}

const largest = (values: number[]): number => Math.max(0, ...values);

function longestRun(lines: TurnLine[]): number {
  let run = 0;
  let longest = 0;
  for (const { countsAs } of lines) {
    run = countsAs === 'bank' ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

const MEASURES = {
  bestTurn: { of: (lines) => largest(lines.map(({ change }) => change)), least: POINT_STEP },
  steadiest: { of: longestRun, least: 4 },
  hotDice: { of: (lines) => countTurns(lines).hotDice, least: 2 },
  worstFarkle: {
    of: (lines) =>
      largest(lines.map(({ countsAs, scored }) => (countsAs === 'farkle' ? scored.points : 0))),
    least: 500,
  },
  farkles: { of: (lines) => countTurns(lines).farkles, least: 3 },
} satisfies Record<string, Measure>;

const MOST_AWARDS = 3;

/** A few honours that the record supports. One that two players would share goes to neither. */
export function awardsOf(state: GameState): Award[] {
  if (state.isAbandoned) return [];
  const played = turnLines(state).filter(
    ({ countsAs }) => countsAs !== 'skip' && countsAs !== 'uncounted',
  );
  const awards = keysOf(MEASURES).flatMap((code) => {
    const [first, second] = state.players
      .flatMap(({ id: side, members }) => members.map((member) => ({ ...member, side })))
      .map(({ id, name, side }) => ({
        code,
        name,
        side,
        value: MEASURES[code].of(played.filter(({ playedBy }) => playedBy.id === id)),
      }))
      .sort((a, b) => b.value - a.value);
    return first.value >= MEASURES[code].least && first.value > (second?.value ?? 0) ? [first] : [];
  });
  // Those who have none yet come first, so that the honours go round the table.
  const isFirstFor = (award: Award): boolean =>
    awards.find(({ name }) => name === award.name) === award;
  return [...awards.filter(isFirstFor), ...awards.filter((award) => !isFirstFor(award))].slice(
    0,
    MOST_AWARDS,
  );
}
