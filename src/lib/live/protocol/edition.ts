import type { Edition, Place } from '$lib/formats/live/sharing-schema';
import type { Game } from '$lib/game/record/record';
import { mergeCopies } from '$lib/reports/merge-copies';
import { commonStart } from '$lib/util/plain-data';

// Where one phone's record stands against another's. Undo leaves no trace in a turn in progress,
// so the records alone cannot tell, and each comes with its origin.

/** How much of each list is kept. A phone that is further behind is compared by its record alone. */
const KEPT = { stretches: 30, past: 20, passedOver: 4 };

export function stepOf({ game, origin }: Edition): number {
  return origin.offset + game.actionCount;
}

export function placeOf(edition: Edition): Place {
  return {
    stretches: edition.origin.stretches,
    step: stepOf(edition),
    lastAction: edition.game.lastAction,
  };
}

export function firstEdition(game: Game, stretch: string): Edition {
  const stretches = [{ id: stretch, from: 0 }];
  return { game, origin: { stretches, offset: 1, taken: {}, past: [], passedOver: [] } };
}

/** Begins a stretch. A browser that was killed may have stored more of the origin than of the game. */
export function withStretch(edition: Edition, id: string): Edition {
  const { game, origin } = edition;
  const step = stepOf(edition);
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

export function withNextGame(edition: Edition, game: Game): Edition {
  const { origin } = edition;
  const past = [...origin.past.filter((id) => id !== game.id), edition.game.id].slice(-KEPT.past);
  return { game, origin: { ...origin, offset: stepOf(edition) + 1, past } };
}

export function withPassedOver({ game, origin }: Edition, places: Place[]): Edition {
  return {
    game,
    origin: { ...origin, passedOver: [...origin.passedOver, ...places].slice(-KEPT.passedOver) },
  };
}

/** The last step that two places both came by, or null if that is too long ago to tell. */
function lastSharedStep(a: Place, b: Place): number | null {
  const endOf = ({ stretches, step }: Place, index: number): number =>
    Math.min(stretches[index + 1]?.from ?? step, step);
  for (let inA = a.stretches.length - 1; inA >= 0; inA--) {
    const inB = b.stretches.findIndex(({ id }) => id === a.stretches[inA].id);
    if (inB >= 0) return Math.min(endOf(a, inA), endOf(b, inB));
  }
  return null;
}

function comesBy(later: Place, earlier: Place): boolean | null {
  if (later.step === earlier.step && later.lastAction !== earlier.lastAction) return false;
  if (later.lastAction && later.lastAction === earlier.lastAction) return true;
  const shared = lastSharedStep(later, earlier);
  return shared === null ? null : shared >= earlier.step;
}

/** Whether the first has every action of the second. */
export function includes(later: Edition, earlier: Edition): boolean {
  const { id, entries, lastAction } = earlier.game;
  const isSameGame = later.game.id === id;
  if (isSameGame && commonStart(entries, later.game.entries) < entries.length) return false;
  if (Object.values(later.origin.taken).some((action) => action.id === lastAction)) return true;
  return (
    comesBy(placeOf(later), placeOf(earlier)) ??
    (isSameGame
      ? mergeCopies(later.game, earlier.game) === later.game
      : later.origin.past.includes(id))
  );
}

export function wasPassedOver(edition: Edition, rival: Edition): boolean {
  return edition.origin.passedOver.some((place) => comesBy(place, placeOf(rival)));
}

/** Which of two records stands, by the rules of an import. Null where the table must choose. */
export function standingOf(ours: Edition, theirs: Edition): Edition | null {
  if (includes(theirs, ours)) return theirs;
  const united = ours.game.id === theirs.game.id && mergeCopies(ours.game, theirs.game);
  if (!united) return null;
  return united === ours.game ? ours : theirs;
}

/** The games that a phone may not have to their end, when it moves from one edition to the next. */
export function gamesMissed(before: Edition, after: Edition): string[] {
  const { past, offset } = after.origin;
  const index = past.indexOf(before.game.id);
  const sawTheEnd = offset === stepOf(before) + 1 && includes(after, before);
  return index < 0 || sawTheEnd ? [] : past.slice(index);
}
