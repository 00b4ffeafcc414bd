import type { Snapshot, Checkpoint } from '../formats/sharing-schema';
import type { Game } from '$lib/game/record/record';
import { mergeCopies } from '$lib/reports/merge-copies';
import { commonStart } from '$lib/util/plain-data';

// Which of two phones' records is the later. Undo leaves no trace in a turn in progress, so the
// games alone cannot tell, and each comes with its origin.

/** How much of each list is kept. A phone that is further behind is compared by its game alone. */
const KEPT = { stretches: 30, past: 20, passedOver: 4 };

export function stepOf({ game, origin }: Snapshot): number {
  return origin.offset + game.actionCount;
}

export function checkpointOf(snapshot: Snapshot): Checkpoint {
  return {
    stretches: snapshot.origin.stretches,
    step: stepOf(snapshot),
    lastAction: snapshot.game.lastAction,
  };
}

export function firstSnapshot(game: Game, stretch: string): Snapshot {
  const stretches = [{ id: stretch, from: 0 }];
  return { game, origin: { stretches, offset: 1, taken: {}, past: [], passedOver: [] } };
}

/** Begins a stretch. It drops what the origin says of later steps, which a crash may have lost from the game. */
export function withStretch(snapshot: Snapshot, id: string): Snapshot {
  const { game, origin } = snapshot;
  const step = stepOf(snapshot);
  const stretches = [...origin.stretches.filter(({ from }) => from < step), { id, from: step }];
  const taken = Object.entries(origin.taken).filter(([, action]) => action.step <= step);
  return {
    game,
    origin: {
      ...origin,
      stretches: stretches.slice(-KEPT.stretches),
      taken: Object.fromEntries(taken),
    },
  };
}

export function withNextGame(snapshot: Snapshot, game: Game): Snapshot {
  const { origin } = snapshot;
  const past = [...origin.past, snapshot.game.id].slice(-KEPT.past);
  return { game, origin: { ...origin, offset: stepOf(snapshot) + 1, past } };
}

/** The snapshot with a later copy of its game, which counts as at least one more step. */
export function withOutsideChange(snapshot: Snapshot, game: Game, stretch: string): Snapshot {
  const { origin } = withStretch(snapshot, stretch);
  const offset = Math.max(origin.offset, stepOf(snapshot) + 1 - game.actionCount);
  return { game, origin: { ...origin, offset } };
}

export function withPassedOver({ game, origin }: Snapshot, checkpoints: Checkpoint[]): Snapshot {
  return {
    game,
    origin: {
      ...origin,
      passedOver: [...origin.passedOver, ...checkpoints].slice(-KEPT.passedOver),
    },
  };
}

/** The last step that two checkpoints have in common, or null if that is too long ago to tell. */
function lastSharedStep(a: Checkpoint, b: Checkpoint): number | null {
  const endOf = ({ stretches, step }: Checkpoint, index: number): number =>
    Math.min(stretches[index + 1]?.from ?? step, step);
  for (let inA = a.stretches.length - 1; inA >= 0; inA--) {
    const inB = b.stretches.findIndex(({ id }) => id === a.stretches[inA].id);
    if (inB >= 0) return Math.min(endOf(a, inA), endOf(b, inB));
  }
  return null;
}

/** Whether the history that led to one checkpoint has the other in it. Null if there is no telling. */
function passesThrough(later: Checkpoint, earlier: Checkpoint): boolean | null {
  if (later.step === earlier.step && later.lastAction !== earlier.lastAction) return false;
  if (later.lastAction && later.lastAction === earlier.lastAction) return true;
  const shared = lastSharedStep(later, earlier);
  return shared === null ? null : shared >= earlier.step;
}

/** Whether the first has every action of the second. */
export function includes(later: Snapshot, earlier: Snapshot): boolean {
  const { id, entries, lastAction } = earlier.game;
  const isSameGame = later.game.id === id;
  if (isSameGame && commonStart(entries, later.game.entries) < entries.length) return false;
  if (Object.values(later.origin.taken).some((action) => action.id === lastAction)) return true;
  return (
    passesThrough(checkpointOf(later), checkpointOf(earlier)) ??
    (isSameGame
      ? mergeCopies(later.game, earlier.game) === later.game
      : later.origin.past.includes(id))
  );
}

export function wasPassedOver(snapshot: Snapshot, rival: Snapshot): boolean {
  return snapshot.origin.passedOver.some((checkpoint) =>
    passesThrough(checkpoint, checkpointOf(rival)),
  );
}

/** Which of two records to go on with, by the rules of an import. Null where the table must choose. */
export function preferredOf(ours: Snapshot, theirs: Snapshot): Snapshot | null {
  if (includes(theirs, ours)) return theirs;
  const united = ours.game.id === theirs.game.id && mergeCopies(ours.game, theirs.game);
  if (!united) return null;
  return united === ours.game ? ours : theirs;
}
