import type { Motion } from '../motion/frame-picker';
import { gap, isSure, type SeenDie, type Detection } from '../detection';

/** How long a reading is held back while an arm moves, since the hand may be hiding a die. */
const ARM_MS = 200;

/** The same while something loose moves, which may be a die that spins too fast to be seen. */
const LOOSE_MS = 2000;

/** How far a die may seem to move between two readings, in edges, as a held phone shakes. */
const SHAKE = 0.5;

/** Whether a die lies where one of the earlier ones did. A sure face must be the same too. */
function isAmong(die: SeenDie, earlier: SeenDie[]): boolean {
  return earlier.some(
    (old) => gap(old, die) < SHAKE && (old.face === die.face || !old.isSure || !die.isSure),
  );
}

function lieAlike(before: Detection, after: Detection): boolean {
  return (
    before.dice.length === after.dice.length && after.dice.every((die) => isAmong(die, before.dice))
  );
}

/** The later of two readings of the same dice, unsure of any face that they disagree on. */
function agreed(before: Detection, after: Detection): Detection {
  const dice = after.dice.map((die) => {
    const old = before.dice.find((each) => gap(each, die) < SHAKE);
    return { ...die, isSure: die.isSure && old?.face === die.face, isHeld: old?.isHeld };
  });
  return { ...after, dice, seenAt: before.seenAt };
}

/**
 * Follows the readings of a video, and tells how the dice lay each time that they came to rest. It
 * goes by the times at which the frames were taken, so it does not matter how late they are read.
 */
export class Stillness {
  #heldBack: { detection: Detection; since: number } | null = null;
  #told: Detection | null = null;
  /** Whether another reading soon would help, even if nothing more happens. */
  wantsSecondLook = false;

  /** Each table is told once, and again if it then becomes sure. One reading may settle two. */
  see(detection: Detection, motion: Motion, time: number): Detection[] {
    const settled: Detection[] = [];
    const held = this.#heldBack;
    const isSame = held !== null && !detection.hasMovingDie && lieAlike(held.detection, detection);
    if (held && !isSame && this.#wasThrow(held.detection, detection, motion))
      settled.push(...this.#tell(held.detection));

    if (detection.hasMovingDie) this.#heldBack = null;
    else if (!isSame) this.#heldBack = { detection, since: time };
    // A hand that comes back makes a reading worse, and takes nothing from one that was sure.
    else if (!isSure(held.detection)) held.detection = agreed(held.detection, detection);

    const latest = this.#heldBack;
    if (latest && time - latest.since >= this.#waitFor(latest.detection, motion)) {
      this.#heldBack = null;
      settled.push(...this.#tell(latest.detection));
    }
    const isInDoubt = settled.some((each) => each.dice.length > 0 && !isSure(each));
    const isAwaited = this.#heldBack !== null && this.#hasNews(this.#heldBack.detection);
    this.wantsSecondLook = detection.hasMovingDie || isInDoubt || isAwaited;
    return settled;
  }

  #hasNews({ dice }: Detection): boolean {
    return dice.some((die) => !isAmong(die, this.#told?.dice ?? []));
  }

  #waitFor(detection: Detection, motion: Motion): number {
    if (motion === 'none') return 0;
    // Old dice that seem to have gone are most likely under the hand.
    return motion === 'arm' && this.#hasNews(detection) ? ARM_MS : LOOSE_MS;
  }

  /** Whether dice that lie otherwise now were a whole throw, and not only the first to stop. */
  #wasThrow(held: Detection, now: Detection, motion: Motion): boolean {
    const more = now.dice.length - held.dice.length;
    const isHandBack = more < 0 || (more === 0 && motion === 'arm');
    const areGone = motion !== 'loose' && !now.dice.some((die) => isAmong(die, held.dice));
    return this.#hasNews(held) && (isHandBack || areGone);
  }

  #tell(detection: Detection): Detection[] {
    const told = this.#told;
    const isRepeat = told !== null && lieAlike(told, detection);
    const next = isRepeat ? agreed(told, detection) : detection;
    if (isRepeat && (isSure(told) || !isSure(next)) && told.hint === next.hint) return [];
    this.#told = next;
    return [next];
  }
}
