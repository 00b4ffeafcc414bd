import { hasExactFinish, type Rules } from '$lib/rules/rules';
import type { ScoringRow } from '$lib/scoring/table';
import t from '$messages/card';
import names from '$messages/rules';
import { capitalised } from './locale';
import { combinationName } from './scoring';

export function scoringRowName(row: ScoringRow): string {
  return capitalised(row.anyFace ? names.alike({ count: row.faces.length }) : combinationName(row));
}

function goalStep({ rounds, target, exactFinish }: Rules): string {
  if (rounds !== null) return t.step.rounds({ count: rounds });
  return (exactFinish ? t.step.exactTarget : t.step.target)({ target });
}

/** How a turn and a game go under these rules, step by step. */
export function turnSteps(rules: Rules): string[] {
  return [t.step.throw({ dice: rules.dice }), t.step.choose, t.step.farkle, ...tableTerms(rules)];
}

/** The steps that differ from table to table: minimums, penalties and the goal. */
export function tableTerms(rules: Rules): string[] {
  const {
    dice,
    openingScore,
    turnMinimum,
    streak,
    stopAtZero,
    streakWipes,
    blankPenalty,
    instantWin,
    bankDice,
  } = rules;
  const steps: string[] = [];
  if (openingScore) steps.push(t.step.opening({ points: openingScore }));
  if (turnMinimum) steps.push(t.step.minimum({ points: turnMinimum }));
  if (bankDice) steps.push(t.step.bankDice({ count: bankDice }));
  if (blankPenalty) steps.push(t.step.blankPenalty({ points: blankPenalty }));
  if (streak)
    steps.push(streakWipes ? t.step.wipe(streak) : t.step.streak({ ...streak, stopAtZero }));
  if (instantWin !== 'none') steps.push(t.step.instantWin[instantWin]({ dice }));
  return [...steps, goalStep(rules)];
}

interface Quarrel {
  question: string;
  answer: string;
}

/** Those that only a house rule gives rise to. */
function houseQuarrels(rules: Rules): Quarrel[] {
  const { piggyback, piggybackPenalty, confirm, lastDieTries } = rules;
  const { takeOver, lastDie } = t.quarrel;
  const found: Quarrel[] = [];
  if (piggyback !== 'none')
    found.push({
      question: takeOver.question,
      answer: takeOver.answer({ piggyback, penalty: piggybackPenalty ?? 0 }),
    });
  if (confirm) found.push(t.quarrel.confirm);
  if (lastDieTries > 1)
    found.push({ question: lastDie.question, answer: lastDie.answer({ count: lastDieTries }) });
  if (hasExactFinish(rules)) found.push(t.quarrel.bust);
  return found;
}

/** Those whose answers differ from table to table. */
export function tableQuarrels(rules: Rules): Quarrel[] {
  const { addToTriple, hotDice, ending, ties } = t.quarrel;
  return [
    {
      question: addToTriple.question,
      answer: rules.extendAlike ? addToTriple.yes : addToTriple.answer,
    },
    { question: hotDice.question, answer: hotDice[rules.hotDice] },
    ...houseQuarrels(rules),
    ...(rules.rounds === null ? [{ question: ending.question, answer: ending[rules.ending] }] : []),
    { question: ties.question, answer: ties[rules.ties] },
  ];
}

export function quarrels(rules: Rules): Quarrel[] {
  const { keepAll, exactly } = t.quarrel;
  return [keepAll, ...(rules.rounds === null ? [exactly] : []), ...tableQuarrels(rules)];
}
