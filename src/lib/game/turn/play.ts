import { TURN_LIMIT, type Rules } from '$lib/rules/rules';
import { checkKeep, type Keep } from '$lib/scoring/keeps';
import type { Play, Throw } from '../record/record';
import {
  afterBlank,
  afterKeep,
  startPosition,
  takenOver,
  type Conditions,
  type Position,
} from './position';
import { tapsText, type Tap } from './taps';
import { isTyped, typedPoints, type Turn } from './turn';

export interface ScoredThrow extends Throw {
  before: Position;
  after: Position;
  /** Null where nothing was kept, or where what was kept does not score under these rules. */
  scored: Keep | null;
}

export interface ScoredPlay {
  throws: ScoredThrow[];
  start: Position;
  /** What was banked, or what a farkle lost, with any points that were taken over. */
  points: number;
}

/** The record of a turn that has ended, or null while it goes on. */
export function playOf(
  turn: Turn,
  taps: readonly Tap[],
  timeOf: (index: number) => number,
): Play | null {
  if (!turn.outcome) return null;
  const typed = turn.outcome !== 'skip' && isTyped(turn) ? typedPoints(turn) : null;
  const throws = typed === null && turn.outcome !== 'skip' ? turn.throws : [];
  return {
    outcome: turn.outcome,
    throws: throws.map(({ faces, keep, byCamera }, index) => ({
      faces,
      keep: keep?.faces ?? [],
      at: timeOf(index),
      ...(byCamera && { byCamera }),
    })),
    ...(turn.inherited && { tookOver: turn.inherited.dice }),
    ...(turn.wasFirstThrow && { firstThrow: true }),
    typed,
    taps: tapsText(taps.slice(0, taps.length - turn.overflow.length)),
  };
}

// Every replay scores every turn again, and a stored play never changes.
const known = new WeakMap<Play, { rules: Rules; scored: ScoredPlay }>();

export function scorePlay({ rules, lastBank }: Conditions, play: Play): ScoredPlay {
  const inherited = play.tookOver ? (lastBank?.points ?? 0) : 0;
  const earlier = known.get(play);
  if (earlier?.rules === rules && earlier.scored.start.points === inherited) return earlier.scored;
  const start = play.tookOver ? takenOver(rules, inherited, play.tookOver) : startPosition(rules);
  let after = start;
  const throws = play.throws.map((thrown) => {
    const before = after;
    const keep = checkKeep(rules, thrown.faces, thrown.keep, before.group);
    after = keep.ok ? afterKeep(rules, before, keep.value) : afterBlank(before);
    return { ...thrown, before, after, scored: keep.ok ? keep.value : null };
  });
  const points = play.typed === null ? after.points : Math.min(TURN_LIMIT, inherited + play.typed);
  const scored = { start, throws, points };
  known.set(play, { rules, scored });
  return scored;
}

/** Whether a farkle came before anything was kept. With no dice entered, the table must say so. */
export function isFirstThrowFarkle({ throws, typed, tookOver, firstThrow }: Play): boolean {
  if (typed !== null || throws.some(({ keep }) => keep.length > 0)) return false;
  return Boolean(tookOver || firstThrow) || throws.some(({ faces }) => faces.length > 0);
}

/** Whether nothing is unknown about a throw. One that scored nothing needs no faces. */
export function isKnown(thrown: ScoredThrow): boolean {
  if (thrown.keep.length === 0) return true;
  return thrown.scored !== null && thrown.faces.length === thrown.before.dice;
}

export function throwTimes(play: Play): number[] {
  return play.throws.map(({ at }) => at);
}
