import { alikeRow, differingAspects, type Aspect } from '$lib/rules/aspects';
import { PRESETS, labelOf, nearestPreset, type RulesLabel } from '$lib/rules/presets';
import type { AlikeCount, Pattern, Points, Rules } from '$lib/rules/rules';
import type { RuleProblem } from '$lib/rules/validation';
import t from '$messages/rules';
import { dotted } from './locale';
import { byCode } from './messages';

export function labelText(label: RulesLabel): string {
  if ('name' in label) return label.name;
  const name = t.preset[label.preset];
  return label.changed ? t.changedPreset({ name }) : name;
}

export function rulesName(rules: Rules): string {
  return labelText(labelOf(rules));
}

/** The rule sets that a game was played under, one after another. */
export function labelsText(labels: readonly RulesLabel[]): string {
  const [first = '', ...later] = new Set(labels.map(labelText));
  return later.reduce((earlier, next) => t.then({ earlier, next }), first);
}

export function patternName(pattern: Pattern): string {
  return t.pattern[pattern];
}

function worth(combination: string, points: Points): string {
  return points === null
    ? t.aspect.lacking({ combination })
    : t.aspect.worth({ combination, points });
}

function alikeAspect(count: AlikeCount): (rules: Rules) => string {
  return (rules) => {
    const combination = t.alike({ count });
    const row = alikeRow(rules, count);
    if (new Set(row).size === 1) return worth(combination, row[0]);
    const values = row.filter((points) => points !== null);
    return t.aspect.range({ combination, least: Math.min(...values), most: Math.max(...values) });
  };
}

function patternAspect(pattern: Pattern): (rules: Rules) => string {
  return (rules) => worth(patternName(pattern), rules[pattern]);
}

const ASPECTS: Record<Aspect, (rules: Rules) => string> = {
  target: ({ target }) => t.aspect.target({ target }),
  openingScore: ({ openingScore }) => t.aspect.openingScore({ points: openingScore ?? 0 }),
  turnMinimum: ({ turnMinimum }) => t.aspect.turnMinimum({ points: turnMinimum ?? 0 }),
  streak: ({ streak }) => (streak ? t.aspect.streak(streak) : t.aspect.noStreak),
  hotDice: ({ hotDice }) => t.aspect.hotDice[hotDice],
  ending: ({ ending }) => t.aspect.ending[ending],
  ties: ({ ties }) => t.aspect.ties[ties],
  dice: ({ dice }) => t.aspect.dice({ count: dice }),
  splitAlike: ({ splitAlike }) => (splitAlike ? t.aspect.split : t.aspect.whole),
  stopAtZero: ({ stopAtZero }) => (stopAtZero ? t.aspect.stopAtZero : t.aspect.negative),
  singleOne: ({ singleOne }) => worth(t.singles({ count: 1, face: 1 }), singleOne),
  singleFive: ({ singleFive }) => worth(t.singles({ count: 1, face: 5 }), singleFive),
  threeOnes: ({ alike }) => worth(t.ofAFace({ count: 3, face: 1 }), alike[3][0]),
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
};

/** What `rules` says wherever it differs from `other`. */
export function ruleDifferences(rules: Rules, other: Rules): string[] {
  return differingAspects(rules, other).map((aspect) => ASPECTS[aspect](rules));
}

/** A preset in a plain line; house rules by all that they add to, or take from, the nearest one. */
export function ruleSummary(rules: Rules): string {
  const id = nearestPreset(rules);
  const changes = ruleDifferences(rules, PRESETS[id]);
  return changes.length > 0
    ? t.presetBut({ preset: t.preset[id], changes: dotted(changes) })
    : t.about[id];
}

export function ruleProblemText(problem: RuleProblem): string {
  return byCode(t.problem, problem);
}
