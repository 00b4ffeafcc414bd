import type { Tap } from './taps';
import { isFull, type Turn } from './turn';

/** A throw with nothing to keep, after which at most part of another throw has been entered. */
export interface DeadThrow {
  /** A farkle and a bust end the turn. A blank free throw and a missed try do not. */
  kind: 'farkle' | 'bust' | 'blank' | 'missed';
  /** Whether the app worked it out from the faces, with no tap on Farkle. */
  isAutomatic: boolean;
  facesSince: number;
}

function kindOf({ outcome, throws, before }: Turn): DeadThrow['kind'] | null {
  if (outcome) return outcome === 'farkle' || outcome === 'bust' ? outcome : null;
  if (throws.at(-1)?.keep !== null) return null;
  return before.misses > 0 ? 'missed' : 'blank';
}

/** The dead throw that a turn has just had, if any. `taps` are those that made the turn. */
export function deadThrowIn(turn: Turn, taps: readonly Tap[]): DeadThrow | null {
  const kind = kindOf(turn);
  const facesSince = turn.faces.length;
  if (!kind || isFull(turn)) return null;
  const [ending, ...since] = taps.slice(-facesSince - 1).map((tap) => tap.kind);
  if (since.some((tap) => tap !== 'face')) return null;
  const isAutomatic = ending === 'face' || ending === 'lateKeep';
  const isTapped = ending === 'farkle' || ending === 'firstThrow';
  return isAutomatic || isTapped ? { kind, isAutomatic, facesSince } : null;
}
