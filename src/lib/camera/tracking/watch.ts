import { sameFaces, without, type Face } from '$lib/scoring/dice';
import { facesOf, gap, isSure, type SeenDie, type Detection } from '../detection';
import {
  hasAll,
  knownFaces,
  mayLieAside,
  needsNoAsking,
  wayFor,
  type DiceInPlay,
} from './dice-in-play';
import { except, isHeap, isSameDie, isSameLayout, withFaces } from './layout';
import { withKeepApart, type Split } from './split';

/** Why a throw is not entered without asking. */
export type Doubt = 'unsure' | 'count' | 'mixed' | 'nudged' | 'skipped';

export type Call = Split &
  (
    | { kind: 'enter' }
    | { kind: 'ask'; doubt: Doubt }
    // No new throw: the old dice, dice that can't be told from them, or the old dice and another.
    | { kind: 'old' | 'alike' | 'disturbed' }
    // Dice that were swept up or put down, by the look of it, and not thrown.
    | { kind: 'gathered' }
  );

/** A die that was seen earlier, and whether its place has since been seen empty. */
type Lying = SeenDie & { wasGone?: boolean };

/**
 * Remembers how the dice lay, so as to tell a new throw from old dice that were covered, nudged,
 * set aside or seen from another side.
 */
export class Watch {
  #lying: Lying[] = [];
  /** How they lay when the latest throw was dealt with. */
  #last: SeenDie[] = [];
  /** The faces of a throw that was asked about and is not yet entered. */
  #owed: Face[] | null = null;
  /** Dice that came to rest in or against a hand, and have not been seen to move since. */
  #handled: SeenDie[] = [];

  /** Notes that these dice were entered or dismissed, and are not to be taken as a throw again. */
  dealtWith({ thrown, aside }: Split, inPlay: DiceInPlay): void {
    const hidden = withFaces(this.#lying, without(inPlay.aside, facesOf(aside)));
    this.#last = [...thrown, ...aside];
    this.#lying = [...this.#last, ...hidden];
    this.#owed = null;
  }

  /** Takes the dice that still lie where they did, and may have been kept, to be aside. */
  split({ dice }: Detection, inPlay: DiceInPlay): Split {
    const aside = withFaces(this.#stillAmong(dice), mayLieAside(inPlay));
    return { thrown: except(dice, aside), aside };
  }

  /** Judges a table on which the dice have settled. */
  judge(detection: Detection, inPlay: DiceInPlay): Call {
    this.#handled = detection.dice.filter(
      (die) => die.isHeld || this.#handled.some((old) => isSameDie(old, die)),
    );
    const still = this.#stillAmong(detection.dice);
    const split = this.split(detection, inPlay);
    const leftOver = except(still, split.aside);

    const old = this.#asOldDice(split, leftOver, inPlay);
    const call: Call = old
      ? { kind: old, ...split }
      : this.#asThrow(detection, split, leftOver, inPlay);
    // Dice that have just been set aside will be known by their places when the rest are thrown.
    const setAside = old ? withFaces(except(detection.dice, still), mayLieAside(inPlay)) : [];
    this.#lying = [...this.#lying, ...setAside].map((die) => ({
      ...die,
      wasGone: !detection.dice.some((seen) => isSameDie(seen, die)),
    }));
    return call;
  }

  #stillAmong(dice: SeenDie[]): SeenDie[] {
    return dice.filter((die) => this.#lying.some((old) => isSameDie(old, die)));
  }

  #asOldDice(
    split: Split,
    leftOver: SeenDie[],
    inPlay: DiceInPlay,
  ): 'old' | 'alike' | 'disturbed' | null {
    const { thrown, aside } = split;
    const seen = facesOf([...thrown, ...aside]);
    const known = [facesOf(this.#last), ...knownFaces(inPlay, seen)];
    const hasOnlyKnownFaces = known.some((faces) => hasAll(faces, seen));
    if (thrown.length === 0) return 'old';
    if (leftOver.length * 3 > thrown.length) return hasOnlyKnownFaces ? 'old' : 'disturbed';
    if (!hasOnlyKnownFaces) return null;

    // A new throw of a few dice often shows faces that the last one had too.
    const way = wayFor(inPlay, thrown.length, facesOf(aside));
    if (!way || leftOver.length > 0) return 'old';
    const faces = facesOf(thrown);
    const isExplained =
      isSameLayout(thrown, this.#last) ||
      hasAll(mayLieAside(inPlay), faces) ||
      known.some((old) => sameFaces(old, seen)) ||
      inPlay.ways.some(({ keep }) => sameFaces(without(inPlay.thrown, keep?.faces ?? []), faces));
    return isExplained ? 'alike' : null;
  }

  #asThrow(detection: Detection, given: Split, leftOver: SeenDie[], inPlay: DiceInPlay): Call {
    const sorted = withKeepApart(given, inPlay);
    const { thrown, aside } = sorted.split;
    const faces = facesOf(thrown);
    const way = wayFor(inPlay, thrown.length, facesOf(aside));
    if (this.#wereGathered(thrown)) return { kind: way ? 'gathered' : 'old', thrown, aside };

    let doubt: Doubt | null = null;
    if (!way || !needsNoAsking(inPlay, way)) doubt = 'count';
    else if (!isSure({ ...detection, dice: thrown })) doubt = 'unsure';
    else if (sorted.isGuess || (aside !== given.aside && this.#last.length === 0)) doubt = 'mixed';
    else if (this.#mayBeNudged(thrown, leftOver)) doubt = 'nudged';
    else if (this.#owed && !hasAll(faces, this.#owed)) doubt = 'skipped';
    if (!doubt) return { kind: 'enter', thrown, aside };

    // Between turns, a few stray dice are more likely being gathered than thrown.
    const isOwed = inPlay.isMidTurn || thrown.length === inPlay.ways[0].dice;
    if (isOwed && doubt !== 'count') this.#owed ??= facesOf(thrown.filter((die) => die.isSure));
    return { kind: 'ask', doubt, thrown, aside };
  }

  /** Dice tumble as they are swept up, so their faces are as new as those of a throw. */
  #wereGathered(dice: SeenDie[]): boolean {
    const handled = dice.filter((die) => this.#handled.includes(die));
    return 2 * handled.length >= dice.length || (this.#last.length > 0 && isHeap(dice));
  }

  /** A die that was never seen to leave may not have been thrown, even if it has tipped over. */
  #mayBeNudged(thrown: SeenDie[], leftOver: SeenDie[]): boolean {
    const stayed = this.#lying.filter(({ wasGone }) => !wasGone);
    const hasBarelyMoved = (die: SeenDie): boolean => stayed.some((old) => gap(old, die) < 1.2);
    return (
      leftOver.some((die) => stayed.some((old) => isSameDie(old, die))) ||
      (thrown.length <= 2 && thrown.every(hasBarelyMoved))
    );
  }
}
