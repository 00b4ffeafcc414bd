import { memoised } from '$lib/rules/memo';
import { accept, refuse } from '$lib/rules/result';
import type { Face } from '$lib/scoring/dice';
import { ENTRY_LIMIT, append, type Draft, type Game } from './record/record';
import type { Checked } from './refusals';
import { replay } from './replay/replay';
import type { GameState, TurnLine } from './replay/state';
import { playOf } from './turn/play';
import type { Conditions } from './turn/position';
import { isFaceTap, parseTaps, type Tap } from './turn/taps';
import { applyTap, readTurn, type Turn } from './turn/turn';

export function conditionsOf(state: GameState): Conditions {
  return { rules: state.rules, isIn: state.up?.isIn ?? true };
}

/** A draft lies dormant while its player is not up, as when a correction has ended the game. */
export function draftOf(game: Game): Draft | null {
  return game.draft?.player === replay(game).up?.id ? game.draft : null;
}

// Several parts of a screen ask for the turn after each tap.
export const currentTurn = memoised((game: Game): Turn =>
  readTurn(conditionsOf(replay(game)), draftOf(game)?.taps ?? []),
);

export function withinLimit(game: Game): Checked<Game> {
  const full = game.entries.length > ENTRY_LIMIT;
  return full ? refuse({ code: 'recordFull', limit: ENTRY_LIMIT }) : accept(game);
}

/** Makes these taps the turn in progress, or the next entry if they end the turn. */
function withTaps(game: Game, taps: Tap[], times: number[], now: number): Game {
  const state = replay(game);
  if (!state.up || taps.length === 0) return { ...game, draft: null };
  const player = state.up.id;
  const turn = readTurn(conditionsOf(state), taps);
  const timeOf = (index: number): number => times[index] ?? now;
  const play = playOf(turn, taps, timeOf);
  if (play)
    return withTaps(append(game, { kind: 'turn', player, play }, now), turn.overflow, [], now);
  const begun = turn.throws.length + Math.sign(turn.faces.length);
  const draft = { player, taps, times: Array.from({ length: begun }, (_, index) => timeOf(index)) };
  return { ...game, draft };
}

/** The draft that a recorded turn was, up to its last tap. */
function asDraft({ player, play }: Pick<TurnLine, 'player' | 'play'>): Draft {
  return { player, taps: parseTaps(play.taps), times: play.throws.map((thrown) => thrown.at) };
}

/** The turn just played, unless something else has happened since. */
export function lastTurn(game: Game): TurnLine | null {
  const line = replay(game).lines.at(-1);
  return line?.kind === 'turn' && line.seq === undoTarget(game) ? line : null;
}

/** The turn that just ended in an automatic farkle, while a change of keep can still save it. */
export function reopenableTurn(game: Game): { line: TurnLine; turn: Turn } | null {
  const line = lastTurn(game);
  if (line?.verdict !== 'farkle' || line.play.taps.endsWith('F')) return null;
  if (currentTurn(game).previous || !(draftOf(game)?.taps ?? []).every(isFaceTap)) return null;
  const turn = readTurn(line.conditions, parseTaps(line.play.taps));
  return turn.previous ? { line, turn } : null;
}

function tapOn(game: Game, taps: Tap[], times: number[], tap: Tap, now: number): Checked<Game> {
  const state = replay(game);
  if (!state.up) return refuse({ code: 'gameOver' });
  const conditions = conditionsOf(state);
  const next = applyTap(conditions, readTurn(conditions, taps), tap);
  return next.ok ? withinLimit(withTaps(game, [...taps, tap], times, now)) : next;
}

export function enterTap(game: Game, tap: Tap, now: number): Checked<Game> {
  const { taps = [], times = [] } = draftOf(game) ?? {};
  const farkled = tap.startsWith('L') && reopenableTurn(game);
  if (!farkled) return tapOn(game, taps, times, tap, now);
  // Faces entered since the farkle were the rest of that player's throw.
  const back = append(game, { kind: 'takeBack', target: farkled.line.seq }, now);
  const earlier = asDraft(farkled.line);
  return tapOn(back, [...earlier.taps, ...taps], earlier.times, tap, now);
}

/** The entry that undo takes back once the turn in progress is empty, or -1. */
function undoTarget(game: Game): number {
  const { cancelled } = replay(game);
  return game.entries.findLastIndex(
    (entry, seq) => entry.kind !== 'takeBack' && !cancelled.has(seq),
  );
}

export function undo(game: Game, now: number): Checked<Game> {
  const draft = draftOf(game);
  if (draft) return withinLimit(withTaps(game, draft.taps.slice(0, -1), draft.times, now));
  const target = undoTarget(game);
  if (target < 0) return refuse({ code: 'nothingToUndo' });
  const entry = game.entries[target];
  const back = append(game, { kind: 'takeBack', target }, now);
  if (entry.kind !== 'turn' || replay(back).up?.id !== entry.player) return withinLimit(back);
  const { taps, times } = asDraft(entry);
  return withinLimit(withTaps(back, taps.slice(0, -1), times, now));
}

/** The throw that the table is most likely arguing about: the latest with any faces. */
export function disputedThrow(game: Game): Face[] {
  const { faces, throws } = currentTurn(game);
  if (faces.length > 0) return faces;
  const line = lastTurn(game);
  const earlier = throws.length === 0 && line?.verdict === 'farkle' ? line.play.throws : throws;
  return earlier.at(-1)?.faces ?? [];
}
