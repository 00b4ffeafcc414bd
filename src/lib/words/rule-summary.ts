import { alikeRow, differingAspects, type Aspect } from '$lib/rules/aspects';
import { PRESETS, nearestPreset } from '$lib/rules/presets';
import type { AlikeCount, Pattern, Points, Rules } from '$lib/rules/rules';
import t from '$messages/aspects';
import names from '$messages/rules';
import { dotted } from './locale';

function worth(combination: string, points: Points): string {
  return points === null ? t.lacking({ combination }) : t.worth({ combination, points });
}

function alikeAspect(count: AlikeCount): (rules: Rules) => string {
  return (rules) => {
    const combination = names.alike({ count });
    const row = alikeRow(rules, count);
    if (new Set(row).size === 1) return worth(combination, row[0]);
    const values = row.filter((points) => points !== null);
    return t.range({ combination, least: Math.min(...values), most: Math.max(...values) });
  };
}

function patternAspect(pattern: Pattern): (rules: Rules) => string {
  return (rules) => worth(names.pattern[pattern], rules[pattern]);
}

function eitherWay(
  key: 'splitAlike' | 'stopAtZero' | 'exactFinish' | 'confirm' | 'extendAlike' | 'streakWipes',
): (rules: Rules) => string {
  return (rules) => t[key][rules[key] ? 'yes' : 'no'];
}

/** "play to 10,000" or "play 10 rounds" */
function lengthText({ rounds, target }: Rules): string {
  return rounds === null ? t.target({ target }) : t.rounds({ count: rounds });
}

const ASPECTS: Record<Aspect, (rules: Rules) => string> = {
  target: lengthText,
  openingScore: ({ openingScore }) => t.openingScore({ points: openingScore ?? 0 }),
  turnMinimum: ({ turnMinimum }) => t.turnMinimum({ points: turnMinimum ?? 0 }),
  streak: ({ streak, streakWipes }) =>
    !streak ? t.noStreak : streakWipes ? t.streakLength(streak) : t.streak(streak),
  hotDice: ({ hotDice }) => t.hotDice[hotDice],
  ending: ({ ending }) => t.ending[ending],
  ties: ({ ties }) => t.ties[ties],
  dice: ({ dice }) => t.dice({ count: dice }),
  splitAlike: eitherWay('splitAlike'),
  stopAtZero: eitherWay('stopAtZero'),
  singleOne: ({ singleOne }) => worth(names.singles({ count: 1, face: 1 }), singleOne),
  singleFive: ({ singleFive }) => worth(names.singles({ count: 1, face: 5 }), singleFive),
  threeOnes: ({ alike }) => worth(names.ofAFace({ count: 3, face: 1 }), alike[3][0]),
  alike3: alikeAspect(3),
  alike4: alikeAspect(4),
  alike5: alikeAspect(5),
  alike6: alikeAspect(6),
  straight: patternAspect('straight'),
  lowRun: patternAspect('lowRun'),
  highRun: patternAspect('highRun'),
  threePairs: patternAspect('threePairs'),
  twoTriplets: patternAspect('twoTriplets'),
  fourAndPair: patternAspect('fourAndPair'),
  fullHouse: patternAspect('fullHouse'),
  noScore: patternAspect('noScore'),
  piggyback: ({ piggyback }) => t.piggyback[piggyback],
  piggybackPenalty: ({ piggybackPenalty }) => t.piggybackPenalty({ points: piggybackPenalty ?? 0 }),
  exactFinish: eitherWay('exactFinish'),
  instantWin: ({ instantWin }) => t.instantWin[instantWin],
  confirm: eitherWay('confirm'),
  extendAlike: eitherWay('extendAlike'),
  lastDieTries: ({ lastDieTries }) => t.lastDieTries({ count: lastDieTries }),
  blankPenalty: ({ blankPenalty }) => t.blankPenalty({ points: blankPenalty ?? 0 }),
  streakWipes: eitherWay('streakWipes'),
  rounds: lengthText,
  bankDice: ({ bankDice }) => t.bankDice({ count: bankDice ?? 0 }),
};

/** What `rules` says wherever it differs from `other`. */
export function ruleDifferences(rules: Rules, other: Rules): string[] {
  return [...new Set(differingAspects(rules, other).map((aspect) => ASPECTS[aspect](rules)))];
}

/** A preset in a plain line; house rules by all that they add to, or take from, the nearest one. */
export function aboutRules(rules: Rules): string {
  const id = nearestPreset(rules);
  const changes = ruleDifferences(rules, PRESETS[id]);
  return changes.length > 0
    ? t.presetBut({ preset: names.preset[id], changes: dotted(changes) })
    : names.about[id];
}

/** "To 10,000 · 500 to start · 350 a turn" */
export function briefRules({ rounds, target, openingScore, turnMinimum }: Rules): string {
  return dotted([
    rounds === null ? t.brief.target({ target }) : t.brief.rounds({ count: rounds }),
    openingScore !== null && t.brief.opening({ points: openingScore }),
    turnMinimum !== null && t.brief.minimum({ points: turnMinimum }),
  ]);
}
