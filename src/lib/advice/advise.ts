import { reachesTarget } from '$lib/game/replay/ending';
import { hasExactChances } from './coverage';
import { finalRoundWorth, sharesBefore, type FinalRoundWorth } from './final-round/final-round';
import type { Advice, OptionAdvice, Question } from './question';
import { pointsWorth } from './turn/points';
import { termsOf, type TurnWorth } from './turn/terms';
import { asGoodAs, prefersBank } from './turn/turn-plan';

function weighOptions({ options }: Question, worth: TurnWorth): OptionAdvice[] {
  return options.map((position) => {
    const bank = worth.bank(position);
    const roll = worth.roll(position);
    return {
      action: prefersBank(bank ?? 0, roll) ? 'bank' : 'roll',
      bank,
      roll,
      farkleChance: worth.farkleChance(position),
      survives: null,
    };
  });
}

function valueOf({ action, bank, roll }: OptionAdvice): number {
  return action === 'bank' ? (bank ?? 0) : roll;
}

function bestOf(values: number[], selected: number): number {
  const most = Math.max(...values);
  return asGoodAs(values[selected], most) ? selected : values.indexOf(most);
}

function sharesAfterBank(
  { rules, players, up, waiting }: Question,
  points: number,
): number[] | null {
  const since = Math.max(...players.map((player) => player.since)) + 1;
  const banked = { total: players[up].total + points, isIn: true, streak: 0, since };
  // With nobody left to play the win is decided, unless taking the lead gives the others a turn.
  const isLast = waiting?.length === 0 && rules.ending !== 'challenge';
  const isExact = waiting && (isLast || hasExactChances(rules));
  return isExact ? sharesBefore(rules, players.with(up, banked), waiting) : null;
}

/** The share of the win after banking these points, if that would open the final round. */
function survival(question: Question, bank: number | null): number | null {
  const { rules, players, up } = question;
  if (bank === null || !reachesTarget(rules, players[up].total + bank)) return null;
  return sharesAfterBank(question, bank)?.[up] ?? null;
}

/** A typed total that can win is taken as banked. One that cannot is rolled on, with any dice. */
function typedShares(question: Question, worth: FinalRoundWorth): number[] | null {
  const { options, players } = question;
  if (worth.bank(options[0])) return sharesAfterBank(question, options[0].points);
  const all = options.map(worth.shares);
  return players.map((_, seat) => all.reduce((sum, shares) => sum + shares[seat], 0) / all.length);
}

function adviseForPoints(question: Question): Advice {
  const { rules, players, up, waiting, selected } = question;
  const worth = pointsWorth(rules, {
    ...termsOf(rules, players[up]),
    avoidsDeadEnds: true,
    needs: question.needs,
  });
  const options = weighOptions(question, worth);
  const offers = (question.offers ?? []).map((offer) => ({
    dice: offer.dice,
    roll: worth.roll(offer),
  }));
  let best = bestOf(options.map(valueOf), selected);

  // Where this player would play again, each total is a whole new round to solve.
  const weighed = waiting?.includes(up) ? [options[selected], options[best]] : options;
  for (const option of weighed) {
    option.survives = survival(question, option.bank);
    if (option.survives === 1) option.action = 'bank';
  }
  const wins = options.map(({ survives }) => survives === 1);
  if (wins.includes(true)) best = wins[selected] ? selected : wins.indexOf(true);
  return { aim: 'points', options, best, offers, shares: null };
}

function adviseForWin(question: Question, waiting: number[]): Advice | null {
  const { rules, players, up, selected } = question;
  const worth = finalRoundWorth(rules, players, [up, ...waiting]);
  if (!worth) return null;
  const options = weighOptions(question, worth);
  const best = bestOf(options.map(valueOf), selected);
  const shares = question.typed
    ? typedShares(question, worth)
    : worth.shares(question.options[selected]);
  return { aim: 'win', options, best, offers: [], shares };
}

/** Null means no advice for these rules: their final round would take too long to solve. */
export function advise(question: Question): Advice | null {
  const { finalRound, waiting, rules } = question;
  return finalRound && waiting && hasExactChances(rules)
    ? adviseForWin(question, waiting)
    : adviseForPoints(question);
}
