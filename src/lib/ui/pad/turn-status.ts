import { refusalText, thresholdText } from '$lib/game/refusal-text';
import { shortfall, type Conditions } from '$lib/game/turn/position';
import { positionOf, selectedKeep, turnPoints, type Turn } from '$lib/game/turn/turn';
import { capitalised, diceCount, figure } from '$lib/rules/text';
import { keepName } from '$lib/scoring/wording';

/** What hangs on a turn beyond its own points. */
export interface Stakes {
  /** What a farkle would cost. */
  penalty: number;
  /** In the final round, the points still missing to take the lead. */
  behind: number;
  playOff: boolean;
}

export const NO_STAKES: Stakes = { penalty: 0, behind: 0, playOff: false };

export interface TurnStatus {
  /** What is selected, and how many dice come next. */
  throwText: string;
  /** What is missing to bank, and what a farkle would cost. */
  stakeText: string;
  tone: 'plain' | 'hot' | 'problem';
}

function throwStatus(
  { rules }: Conditions,
  turn: Turn,
  typing: boolean,
): Omit<TurnStatus, 'stakeText'> {
  const plain = (throwText: string): ReturnType<typeof throwStatus> => ({
    throwText,
    tone: 'plain',
  });
  if (typing) return plain('Type the whole turn’s points, then Bank');
  const keep = selectedKeep(rules, turn);
  if (!keep.ok && turn.keeps.length > 0)
    return { throwText: refusalText(keep.refusal), tone: 'problem' };
  const { dice, hot, free, mustRoll } = positionOf(rules, turn);
  const name = keep.ok ? `${capitalised(keepName(keep.value))} · ` : '';
  if (hot) {
    const next = free
      ? `Free throw of ${dice}`
      : mustRoll
        ? `Must roll all ${dice}`
        : `${dice} dice next`;
    return {
      throwText: `Hot dice! ${next}${keep.ok ? ` · ${keepName(keep.value)}` : ''}`,
      tone: 'hot',
    };
  }
  if (keep.ok) return plain(`${name}${diceCount(dice)} next`);
  if (turn.faces.length > 0)
    return plain(`Nothing scores yet · ${dice - turn.faces.length} more to enter`);
  return plain(`Throw ${diceCount(dice)}, and tap the ${dice === 1 ? 'face' : 'faces'} below`);
}

export function turnStatus(
  conditions: Conditions,
  turn: Turn,
  typing: boolean,
  { penalty, behind, playOff }: Stakes,
): TurnStatus {
  const { rules } = conditions;
  const points = turnPoints(rules, turn);
  const hasThreshold = rules.turnMinimum !== null || !conditions.isIn;
  const missing = hasThreshold && !behind ? shortfall(conditions, points) : null;
  const stakes = [
    playOff && 'Play-off',
    behind > 0 && `${figure(behind)} more to lead`,
    // Beside a warning there is room for the threshold alone; the Bank button has the rest.
    missing && (points > 0 && !penalty ? refusalText(missing) : thresholdText(missing)),
    penalty > 0 && `Next farkle costs ${figure(penalty)}`,
  ];
  return {
    ...throwStatus(conditions, turn, typing),
    stakeText: stakes.filter(Boolean).join(' · '),
  };
}
