const BOUNCE_MS = 400;
/** How far a finger can land from its first tap, in pixels, and still be on the same spot. */
const SPOT = 20;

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
export function isBounce(first: Landing | null, second: Landing): boolean {
  if (!first || Math.abs(second.time - first.time) > BOUNCE_MS) return false;
  if (Math.hypot(second.x - first.x, second.y - first.y) > SPOT) return false;
  if (first.repeats === 'always' && second.repeats === 'always') return false;
  const isSame = second.control === first.control && second.label === first.label;
  return !isSame || second.repeats === 'never';
}
