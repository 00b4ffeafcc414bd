import type { Tap } from './taps';
import { isFull, type Turn } from './turn';

/**
 * A throw that the app found to have nothing to keep, with no tap on Farkle, and after which at
 * most part of another throw has been entered.
 */
export interface DeadThrow {
  /** A farkle and a bust end the turn. A blank free throw and a missed try do not. */
  kind: 'farkle' | 'bust' | 'blank' | 'missed';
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
  return ending === 'face' || ending === 'lateKeep' ? { kind, facesSince } : null;
}
