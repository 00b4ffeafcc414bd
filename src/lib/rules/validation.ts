import {
  ALIKE_COUNTS,
  NAME_LIMIT,
  PATTERNS,
  PATTERN_DICE,
  POINT_STEP,
  RULE_LIMIT,
  STREAK_RANGE,
  TARGET_RANGE,
  type Points,
  type Rules,
} from './rules';
import { figure } from './text';

/** Messages by field, such as `target`, `streak.length` or `alike.4.1` (four 1s). */
export type RuleProblems = Record<string, string>;

function pointsProblem(points: Points, min = POINT_STEP, max = RULE_LIMIT): string | null {
  if (points === null) return null;
  if (!Number.isFinite(points)) return 'Enter a number, such as 500';
  if (points < min || points > max) return `Must be from ${figure(min)} to ${figure(max)}`;
  return points % POINT_STEP === 0 ? null : `Must be a multiple of ${POINT_STEP}`;
}

function thresholdProblem(points: Points, target: number): string | null {
  const above = points !== null && points > target;
  return pointsProblem(points) ?? (above ? `Cannot be above the target, ${figure(target)}` : null);
}

function nameProblem(name: string): string | null {
  if (!name.trim()) return 'Give these rules a name';
  return [...name].length > NAME_LIMIT ? `Use at most ${NAME_LIMIT} characters` : null;
}

function streakProblem(length: number): string | null {
  const { min, max } = STREAK_RANGE;
  const valid = Number.isInteger(length) && length >= min && length <= max;
  return valid ? null : `A streak is ${min} to ${max} farkles`;
}

export function ruleProblems(rules: Rules): RuleProblems {
  const problems: RuleProblems = {};
  const note = (field: string, problem: string | null): void => {
    if (problem) problems[field] = problem;
  };
  note('name', nameProblem(rules.name));
  note('target', pointsProblem(rules.target, TARGET_RANGE.min, TARGET_RANGE.max));
  note('openingScore', thresholdProblem(rules.openingScore, rules.target));
  note('turnMinimum', thresholdProblem(rules.turnMinimum, rules.target));
  note('singleOne', pointsProblem(rules.singleOne));
  note('singleFive', pointsProblem(rules.singleFive));
  if (rules.streak) {
    note('streak.length', streakProblem(rules.streak.length));
    note('streak.penalty', pointsProblem(rules.streak.penalty));
  }
  for (const count of ALIKE_COUNTS) {
    rules.alike[count].forEach((points, index) => {
      note(`alike.${count}.${index + 1}`, pointsProblem(points));
    });
  }
  for (const pattern of PATTERNS) note(pattern, pointsProblem(rules[pattern]));
  return problems;
}

/** Without the combinations that need more dice than the table has. */
export function withoutImpossible(rules: Rules): Rules {
  if (rules.dice === 6) return rules;
  const possible = { ...rules, alike: { ...rules.alike, 6: rules.alike[6].map(() => null) } };
  for (const pattern of PATTERNS) if (PATTERN_DICE[pattern] > rules.dice) possible[pattern] = null;
  return possible;
}
