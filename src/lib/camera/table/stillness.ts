import { gap, isSure, type Sight } from '../sight';

/** Dice have settled once they have lain still for this many frames, and for long enough. */
const FRAMES = 3;
const CALM_MS = 500;

/** While something else moves, a hand may be hiding a die. But a phone that is held never rests. */
const STIRRED_MS = 2000;

/** How far a die may seem to move between two frames, in edges, as a held phone shakes. */
const SHAKE = 0.5;

function isStirring(before: Sight, after: Sight): boolean {
  const changed = after.shades.filter((shade, cell) => Math.abs(shade - before.shades[cell]) > 20);
  return changed.length > 0.02 * after.shades.length;
}

/** Whether two frames show dice in the same places. A sure face must be the same too. */
function lieAlike(before: Sight, after: Sight): boolean {
  return (
    before.dice.length === after.dice.length &&
    after.dice.every((die) =>
      before.dice.some(
        (old) => gap(old, die) < SHAKE && (old.face === die.face || !old.isSure || !die.isSure),
      ),
    )
  );
}

/** The latest frame, sure only of what the frames before it agree on. */
function agreed(frames: Sight[]): Sight {
  const latest = frames[frames.length - 1];
  const dice = latest.dice.map((die) => {
    const looks = frames.flatMap((frame) => frame.dice.filter((old) => gap(old, die) < 0.8));
    const sure = looks.filter((look) => look.isSure).length;
    return { ...die, isSure: looks.every(({ face }) => face === die.face) && sure * 2 > FRAMES };
  });
  const mayHaveMore = frames.filter((frame) => frame.mayHaveMore).length * 2 > FRAMES;
  return { ...latest, dice, mayHaveMore };
}

/** Follows a camera's frames, and tells when the dice in them have come to rest. */
export class Stillness {
  #frames: Sight[] = [];
  #stillSince = 0;
  #calmSince = 0;
  #told: Sight | null = null;

  /** What lies on the table, once each time that it settles, and again if it then becomes sure. */
  see(frame: Sight, time: number): Sight | null {
    const before = this.#frames.at(-1);
    if (!before || !lieAlike(before, frame)) {
      this.#frames = [];
      this.#stillSince = time;
      this.#told = null;
    }
    if (this.#frames.length === 0 || (before && isStirring(before, frame))) this.#calmSince = time;
    this.#frames = [...this.#frames, frame].slice(-FRAMES);

    const hasWaited = time - this.#calmSince >= CALM_MS || time - this.#stillSince >= STIRRED_MS;
    if (this.#frames.length < FRAMES || !hasWaited) return null;
    const sight = agreed(this.#frames);
    if (this.#told && (isSure(this.#told) || !isSure(sight))) return null;
    this.#told = sight;
    return sight;
  }
}
