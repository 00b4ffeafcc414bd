/** How soon, and how near in pixels, a second tap must land to be part of the first. */
const ORDINARY = { ms: 400, pixels: 20 };
/** A slip costs more on a button that ends a turn or starts a game, so those allow for more. */
const ONCE = { ms: 600, pixels: 48 };

export interface Landing {
  x: number;
  y: number;
  time: number;
  /** What was hit, and what it said at that moment. */
  control: object | null;
  label: string;
  /** Whether it is meant to be tapped twice running, as a face is, or never, as Farkle is. */
  repeats: 'always' | 'never' | 'unchanged';
}

/** Whether a tap is the second half of a double tap, and would do what the first did not mean. */
export function isBounce(first: Landing, second: Landing): boolean {
  if (first.repeats === 'always' && second.repeats === 'always') return false;
  const once = [first, second].filter(({ repeats }) => repeats === 'never').length;
  const { ms } = once > 0 && second.repeats !== 'always' ? ONCE : ORDINARY;
  if (Math.abs(second.time - first.time) > ms) return false;
  const isSameControl = second.control === first.control;
  if (isSameControl && second.repeats === 'never') return true;
  const { pixels } = once === 2 ? ONCE : ORDINARY;
  if (Math.hypot(second.x - first.x, second.y - first.y) > pixels) return false;
  return !isSameControl || second.label !== first.label;
}

/** What the tap after a bounce is compared with. The time runs again, so a triple tap is one tap. */
export function afterBounce(first: Landing, bounce: Landing): Landing {
  return bounce.repeats === 'always' ? first : { ...first, time: bounce.time };
}
