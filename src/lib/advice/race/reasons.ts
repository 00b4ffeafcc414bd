import { reachesTarget } from '$lib/game/replay/ending';
import { completesStreak } from '$lib/rules/rules';
import type { Question, Reason, Choice } from '../question';

/** A rival within this part of the target could finish in their next turn or two. */
const NEAR_TARGET = 0.85;
/** A player's share of the win, as a multiple of what each would have if all were level. */
const FAR_BEHIND = 0.5;
const WELL_AHEAD = 1.2;

/** Banking is the most cautious choice, and keeping more dice to throw aims at a larger turn. */
function boldness({ options }: Question, { option, action }: Choice): number {
  return action === 'bank' ? 0 : options[option].dice;
}

/** Why the choice that wins most is not the one that scores most. `share` is what it wins. */
export function reasonFor(
  question: Question,
  forWin: Choice,
  forPoints: Choice,
  share: number,
): Reason {
  const { rules, players, up, options, race } = question;
  const { total, streak } = players[up];
  const rivals = players.filter(({ away }, seat) => seat !== up && !away);
  const lead = total - Math.max(...rivals.map((rival) => rival.total));
  const finishes = ({ option, action }: Choice): boolean =>
    action === 'bank' && reachesTarget(rules, total + options[option].points);
  const isNear = (points: number): boolean => points >= rules.target * NEAR_TARGET;
  const relativeShare = share * (race?.order.length ?? players.length);

  if (finishes(forWin)) return 'finishes';
  if (finishes(forPoints)) return 'tooEasyToPass';
  if (boldness(question, forWin) > boldness(question, forPoints)) {
    if (lead < 0 && relativeShare < FAR_BEHIND) return 'farBehind';
    if (rivals.some((rival) => isNear(rival.total))) return 'rivalNear';
    if (isNear(total + options[forWin.option].points)) return 'targetNear';
    return lead < 0 ? 'behind' : 'bigTurnWins';
  }
  const buildsStreak = rules.streak !== null && !completesStreak(rules, streak);
  if (isNear(total + options[forWin.option].points)) return 'targetNear';
  if (lead + options[forWin.option].points > 0 && relativeShare > WELL_AHEAD) return 'ahead';
  if (!players[up].isIn) return 'getsIn';
  return buildsStreak ? 'streak' : 'safer';
}
