import { actionOn, type Intent } from '$lib/game/actions';
import { isMidTurn } from '$lib/game/draft';
import type { Game, PlayerId } from '$lib/game/record/record';
import { reduce } from '$lib/game/reduce';
import type { Checked, Refusal } from '$lib/game/refusals';
import { replay } from '$lib/game/replay/replay';
import { checkJoining, checkRulesOpen } from '$lib/game/changes/checks';
import { isSameData } from '$lib/util/plain-data';
import { accept } from '$lib/util/result';
import { differences, type Difference } from './differences';

/** What an action would do, for the table to see before it applies. */
export interface Preview {
  differences: Difference[];
  /** Each player's total afterwards. */
  totals: Record<PlayerId, number>;
  endsGame: boolean;
  /** Whether dice or points that are entered now would no longer be in play. */
  dropsTurn: boolean;
  /** Who would carry on with them in place of the person who threw them, if anyone. */
  handsOver: { from: string; to: string } | null;
}

export function previewOf(game: Game, intent: Intent): Checked<Preview> {
  const changed = reduce(game, actionOn(game, intent, game.createdAt));
  if (!changed.ok) return changed;
  const before = replay(game);
  const after = replay(changed.value);
  const dropsTurn = isMidTurn(game) && changed.value.draft !== game.draft;
  const [from, to] = [before.up?.next, after.up?.next];
  const changesHands = isMidTurn(game) && !dropsTurn && from && to && from.id !== to.id;
  return accept({
    differences: differences(before, after),
    totals: Object.fromEntries(after.players.map(({ id, total }) => [id, total])),
    endsGame: before.up !== null && after.up === null,
    dropsTurn,
    handsOver: changesHands ? { from: from.name, to: to.name } : null,
  });
}

/** What follows from any change of score, and is seen without a preview. */
function isExpected({ subject, before, after }: Difference): boolean {
  if (before.code === 'turn' && after.code === 'turn')
    return before.change >= 0 && after.change >= 0 && !['bust', 'void'].includes(after.countsAs);
  if (before.code === 'result' && after.code === 'result')
    return isSameData({ ...before.result, total: 0 }, { ...after.result, total: 0 });
  return subject.code === 'total' || subject.code === 'streak' || subject.code === 'isIn';
}

/** Whether a correction changes only its own turn and total: no penalty, bust, final round or winner. */
export function isPlainCorrection({ differences, dropsTurn, handsOver }: Preview): boolean {
  const count = (code: string): number =>
    differences.filter(({ subject }) => subject.code === code).length;
  const isAlone = count('turn') <= 1 && count('total') <= 1;
  return isAlone && !dropsTurn && !handsOver && differences.every(isExpected);
}

/** Why each change to the table is closed just now, or null where it is open. */
export function closedChanges(game: Game): Record<'rules' | 'join', Refusal | null> {
  return { rules: checkRulesOpen(game), join: checkJoining(replay(game)) };
}
