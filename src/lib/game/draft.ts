import { memoised } from '$lib/util/memo';
import { append, withFormat, type Draft, type Game } from './record/record';
import { replay } from './replay/replay';
import { conditionsOf, type GameState } from './replay/state';
import { applyTap, readTurn } from './turn/apply-tap';
import { playOf } from './turn/play';
import type { Conditions } from './turn/position';
import { parseTaps, tapsText, type Tap } from './turn/taps';
import { isBegun, type Turn } from './turn/turn';

export function draftTaps({ draft }: Game): Tap[] {
  return parseTaps(draft?.taps ?? '');
}

// Several parts of a screen ask for the turn after each tap.
export const currentTurn = memoised((game: Game): Turn =>
  readTurn(conditionsOf(replay(game)), draftTaps(game)),
);

export function isMidTurn(game: Game): boolean {
  return isBegun(currentTurn(game));
}

/** Those of these taps that fit, and the turn that they make. */
function fitted(conditions: Conditions, given: Tap[]): { taps: Tap[]; turn: Turn } {
  const taps: Tap[] = [];
  let turn = readTurn(conditions, []);
  for (const tap of given) {
    const next = applyTap(conditions, turn, tap);
    if (!next.ok) continue;
    taps.push(tap);
    turn = next.value;
  }
  return { taps, turn };
}

/** Makes these taps the turn in progress, or the next entry if they end the turn. */
export function withTaps(game: Game, given: Tap[], times: number[], now: number): Game {
  const state = replay(game);
  // A turn that is reopened under other rules can hold taps that no longer fit.
  const { taps, turn } = fitted(conditionsOf(state), given);
  if (!state.up || taps.length === 0) return { ...game, draft: null };
  const player = state.up.id;

  const timeOf = (index: number): number => times[index] ?? now;
  const play = playOf(turn, taps, timeOf);
  if (play) {
    const entry = withFormat(state.rules, { kind: 'turn', player, play, at: now });
    return withTaps(append(game, entry), turn.overflow, [], now);
  }
  const begun = turn.throws.length + Math.sign(turn.faces.length);
  const throwTimes = Array.from({ length: begun }, (_, index) => timeOf(index));
  return { ...game, draft: { player, taps: tapsText(taps), times: throwTimes } };
}

/** As much of a draft as can be the turn in progress in this state, which it must leave open. */
export function fittedDraft(state: GameState, draft: Draft | null): Draft | null {
  if (!draft || draft.player !== state.up?.id) return null;
  const conditions = conditionsOf(state);
  const taps = parseTaps(draft.taps);
  let turn = readTurn(conditions, []);
  let fitting = 0;
  for (const [index, tap] of taps.entries()) {
    const next = applyTap(conditions, turn, tap);
    if (!next.ok) break;
    turn = next.value;
    // A turn can end in a farkle and be open again, after a late keep.
    if (!turn.outcome) fitting = index + 1;
  }
  if (fitting === 0) return null;
  return fitting === taps.length ? draft : { ...draft, taps: tapsText(taps.slice(0, fitting)) };
}
