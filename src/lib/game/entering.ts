import { accept, refuse } from '$lib/util/result';
import { currentTurn, draftTaps, withTaps } from './draft';
import { append, type Game } from './record/record';
import type { Checked, Refusal } from './refusals';
import { replay } from './replay/replay';
import { conditionsOf, type TurnLine } from './replay/state';
import { applyTaps, readTurn } from './turn/apply-tap';
import { deadThrowIn, type DeadThrow } from './turn/dead-throw';
import { throwTimes } from './turn/play';
import { checkPoints } from './turn/position';
import { asOneAction, parseTaps, type Tap } from './turn/taps';
import { isBareFarkle, type Turn } from './turn/turn';
import { undoTarget } from './undo';

/** The turn just played, unless something else has happened since. */
export function lastTurn(game: Game): TurnLine | null {
  const line = replay(game).lines.at(-1);
  return line?.kind === 'turn' && line.seq === undoTarget(game) ? line : null;
}

/** The turn that just ended in an automatic farkle, while a change of keep can still save it. */
export function reopenableTurn(game: Game): { line: TurnLine; turn: Turn } | null {
  const line = lastTurn(game);
  if (line?.play.outcome !== 'farkle' && line?.play.outcome !== 'bust') return null;
  const taps = parseTaps(line.play.taps);
  if (taps.at(-1)?.kind === 'farkle') return null;
  if (currentTurn(game).previous || draftTaps(game).some(({ kind }) => kind !== 'face'))
    return null;
  const turn = readTurn(line.conditions, [...taps, ...draftTaps(game)]);
  return turn.previous ? { line, turn } : null;
}

function tapOn(
  game: Game,
  earlier: Tap[],
  times: number[],
  taps: Tap[],
  now: number,
): Checked<Game> {
  const state = replay(game);
  if (!state.up) return refuse({ code: 'gameOver' });
  const conditions = conditionsOf(state);
  const next = applyTaps(conditions, readTurn(conditions, earlier), taps);
  return next.ok ? accept(withTaps(game, [...earlier, ...asOneAction(taps)], times, now)) : next;
}

/** The farkle just recorded, while the table can still say that it cost a first-throw penalty. */
export function unplacedFarkle(game: Game): TurnLine | null {
  const line = game.draft ? null : lastTurn(game);
  if (line?.countsAs !== 'farkle' || !line.conditions.rules.blankPenalty) return null;
  return isBareFarkle(readTurn(line.conditions, parseTaps(line.play.taps))) ? line : null;
}

function lineReopenedBy(game: Game, { kind }: Tap): TurnLine | null {
  if (kind === 'firstThrow') return unplacedFarkle(game);
  return kind === 'lateKeep' ? (reopenableTurn(game)?.line ?? null) : null;
}

/** Enters all of these taps as one action, or none of them. */
export function enterTaps(game: Game, taps: Tap[], now: number): Checked<Game> {
  if (taps.length === 0) return refuse({ code: 'noChange' });
  const farkled = lineReopenedBy(game, taps[0]);
  if (!farkled) return tapOn(game, draftTaps(game), game.draft?.times ?? [], taps, now);
  // Faces entered since the farkle were the rest of that player's throw.
  const { seq, play } = farkled;
  const back = append(game, { kind: 'takeBack', target: seq, at: now });
  return tapOn(back, [...parseTaps(play.taps), ...draftTaps(game)], throwTimes(play), taps, now);
}

/** The throw that the app has just found dead by itself, in this turn or as the last one's end. */
export function lastDeadThrow(game: Game): DeadThrow | null {
  const turn = currentTurn(game);
  const since = draftTaps(game);
  const line = lastTurn(game);
  const isPartOfThrow =
    since.length < turn.before.dice &&
    turn.throws.length === 0 &&
    since.every(({ kind }) => kind === 'face');
  if (!line || !isPartOfThrow) return deadThrowIn(turn, since);
  const taps = parseTaps(line.play.taps);
  const dead = deadThrowIn(readTurn(line.conditions, taps), taps);
  return dead && { ...dead, facesSince: since.length };
}

/** Why these cannot be the points that a player still needs. */
export function checkNeed(points: number): Refusal | null {
  return points >= 0 ? checkPoints(points) : { code: 'noPoints' };
}
