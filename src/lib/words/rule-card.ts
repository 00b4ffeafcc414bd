import type { Rules } from '$lib/rules/rules';
import type { ScoringRow } from '$lib/scoring/table';
import t from '$messages/card';
import names from '$messages/rules';
import { capitalised } from './locale';
import { combinationName } from './scoring';

export function scoringRowName(row: ScoringRow): string {
  return capitalised(row.anyFace ? names.alike({ count: row.faces.length }) : combinationName(row));
}

/** How a turn and a game go under these rules, step by step. */
export function turnSteps({
  dice,
  openingScore,
  turnMinimum,
  streak,
  stopAtZero,
  target,
}: Rules): string[] {
  const steps = [t.step.throw({ dice }), t.step.choose, t.step.farkle];
  if (openingScore) steps.push(t.step.opening({ points: openingScore }));
  if (turnMinimum) steps.push(t.step.minimum({ points: turnMinimum }));
  if (streak) steps.push(t.step.streak({ ...streak, stopAtZero }));
  return [...steps, t.step.target({ target })];
}

export function quarrels(rules: Rules): { question: string; answer: string }[] {
  const { addToTriple, keepAll, hotDice, exactly, ending, ties } = t.quarrel;
  return [
    addToTriple,
    keepAll,
    { question: hotDice.question, answer: hotDice[rules.hotDice] },
    exactly,
    { question: ending.question, answer: ending[rules.ending] },
    { question: ties.question, answer: ties[rules.ties] },
  ];
}
