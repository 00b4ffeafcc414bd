import type { Entry, Game } from '../record/record';
import { ReplayRun } from './run';
import type { GameState } from './state';

// A tap within a turn leaves the list of entries as it is, and so needs no new replay.
const replayed = new WeakMap<Entry[], { game: Game; state: GameState }>();
// A tap that ends a turn needs only the latest replay carried one entry further.
let latest: { game: Game; run: ReplayRun } | undefined;

function beginAlike(a: Game, b: Game): boolean {
  return a.rules === b.rules && a.players === b.players && a.starter === b.starter;
}

/** Derives totals, streaks, whose turn it is and the winner from a record. It never throws. */
export function replay(game: Game): GameState {
  const known = replayed.get(game.entries);
  if (known && beginAlike(known.game, game)) return known.state;
  if (!latest || !beginAlike(latest.game, game) || !latest.run.leadsTo(game.entries)) {
    latest = { game, run: new ReplayRun(game) };
  }
  const state = latest.run.runThrough(game.entries);
  replayed.set(game.entries, { game, state });
  return state;
}

/** The state just before this entry was made. */
export function replayUpTo(game: Game, seq: number): GameState {
  return replay({ ...game, entries: game.entries.slice(0, seq) });
}
