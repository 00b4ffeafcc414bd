import type { Rules } from '$lib/rules/rules';
import { newId } from '$lib/util/id';
import type { AdviceMode, Author, Game, Player, PlayerId } from './record/record';
import type { Tap } from './turn/taps';

/** What somebody wants done to a game. */
export type Intent =
  | { kind: 'taps'; taps: Tap[] }
  | { kind: 'undo' }
  | { kind: 'advice'; advice: AdviceMode }
  | TableIntent;

/** Those that add one entry, and so can be previewed. */
export type TableIntent =
  | { kind: 'correction'; target: number; taps: Tap[] }
  | { kind: 'reversal'; target: number }
  | { kind: 'ruling'; player: PlayerId; points: number; note: string }
  | { kind: 'join'; player: PlayerId; name: string }
  | { kind: 'handOver'; player: PlayerId; name: string; person: PlayerId }
  | { kind: 'lineUp'; player: PlayerId; members: Player[] }
  | { kind: 'rename'; player: PlayerId; name: string }
  | { kind: 'leave' | 'return'; player: PlayerId }
  | { kind: 'reseat'; seats: PlayerId[] }
  | { kind: 'rules'; rules: Rules }
  | { kind: 'finishRound' | 'end' | 'abandon' };

/** Plain data that can be sent and retried: it applies once, and only to the game that it saw. */
export type Action = Intent & { id: string; follows: string | null; at: number; by?: Author };

export function actionOn(game: Game, intent: Intent, at: number): Action {
  return { ...intent, id: newId(), follows: game.lastAction, at };
}
