import { lastTurn } from '$lib/game/entering';
import type { Game } from '$lib/game/record/record';
import type { Checked } from '$lib/game/refusals';
import { waysToThrow, type Way } from '$lib/game/turn/next-throw';
import type { TurnView } from '$lib/game/turn/view';
import { without, type Face } from '$lib/scoring/dice';
import { accept } from '$lib/util/result';

/** What the game knows of the dice on the table. */
export interface DiceInPlay {
  /** The first is the one that the screen shows. */
  ways: Way[];
  /** The latest throw, which may be the last player's. */
  thrown: Face[];
  /** The dice that lay aside when it was thrown. */
  aside: Face[];
  /** Whether that throw is part of the turn in progress. */
  isMidTurn: boolean;
}

export function hasAll(faces: readonly Face[], wanted: readonly Face[]): boolean {
  return without(wanted, faces).length === 0;
}

function throwsSoFar({ turn }: TurnView): { faces: Face[]; keep: Face[] }[] {
  const closed = turn.throws.map(({ faces, keep }) => ({ faces, keep: keep?.faces ?? [] }));
  return turn.faces.length > 0 ? [...closed, { faces: turn.faces, keep: [] }] : closed;
}

export function diceInPlay(game: Game, view: TurnView): Checked<DiceInPlay> {
  const ways = waysToThrow(view);
  if (!ways.ok) return ways;
  const own = throwsSoFar(view);
  const throws = own.length > 0 ? own : (lastTurn(game)?.play.throws ?? []);
  const thrown = throws.at(-1)?.faces ?? [];
  // Hot dice are all picked up again, so only the latest keeps can still lie there.
  const kept = throws.slice(0, -1).flatMap(({ keep }) => keep);
  const room = view.conditions.rules.dice - thrown.length;
  const aside = kept.slice(Math.max(kept.length - room, 0));
  return accept({ ways: ways.value, thrown, aside, isMidTurn: own.length > 0 });
}

/** The dice that lie aside during the next throw, if the turn goes this way. */
export function asideAfter({ aside, thrown, isMidTurn }: DiceInPlay, { keep }: Way): Face[] {
  const kept = keep?.faces ?? [];
  return isMidTurn && kept.length < thrown.length ? [...aside, ...kept] : [];
}

/** Every die that lies aside on one way or another. */
export function mayLieAside(inPlay: DiceInPlay): Face[] {
  return inPlay.ways
    .map((way) => asideAfter(inPlay, way))
    .reduce((all, faces) => [...all, ...without(faces, all)]);
}

/** The sets of old dice that these faces could be a view of. */
export function knownFaces(inPlay: DiceInPlay, seen: readonly Face[]): Face[][] {
  // Any die or two are likely to match some of all six, so those count only for a larger view.
  const table =
    seen.length > inPlay.thrown.length ? [...inPlay.thrown, ...inPlay.aside] : inPlay.thrown;
  const aside = asideAfter(inPlay, inPlay.ways[0]);
  return aside.length === seen.length ? [table, aside] : [table];
}

/** The best way that throws this many dice. Dice seen lying aside can show that it was another. */
export function wayFor(inPlay: DiceInPlay, count: number, seenAside: readonly Face[]): Way | null {
  const fitting = inPlay.ways.filter(({ dice }) => dice === count);
  const gentle = fitting.filter(({ overrules }) => !overrules);
  const ways = gentle.length > 0 ? gentle : fitting;
  return ways.find((way) => hasAll(asideAfter(inPlay, way), seenAside)) ?? ways[0] ?? null;
}

/** More dice than expected mean a smaller keep. Fewer may mean that one is hidden. */
export function needsNoAsking({ ways: [selected] }: DiceInPlay, way: Way): boolean {
  if (way.kind !== 'otherKeep') return way.kind === 'selected';
  if (way.overrules) return false;
  const isLarger = (way.keep?.faces.length ?? 0) > (selected.keep?.faces.length ?? 0);
  return way.dice >= selected.dice && !isLarger;
}
