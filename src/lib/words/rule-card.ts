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
export function turnSteps(rules: Rules): string[] {
  const {
    dice,
    openingScore,
    turnMinimum,
    streak,
    stopAtZero,
    streakWipes,
    blankPenalty,
    instantWin,
    target,
  } = rules;
  const steps = [t.step.throw({ dice }), t.step.choose, t.step.farkle];
  if (openingScore) steps.push(t.step.opening({ points: openingScore }));
  if (turnMinimum) steps.push(t.step.minimum({ points: turnMinimum }));
  if (blankPenalty) steps.push(t.step.blankPenalty({ points: blankPenalty }));
  if (streak)
    steps.push(streakWipes ? t.step.wipe(streak) : t.step.streak({ ...streak, stopAtZero }));
  if (instantWin !== 'none') steps.push(t.step.instantWin[instantWin]({ dice }));
  return [...steps, (rules.exactFinish ? t.step.exactTarget : t.step.target)({ target })];
}

interface Quarrel {
  question: string;
  answer: string;
}

/** Those that only a house rule gives rise to. */
function houseQuarrels({
  piggyback,
  piggybackPenalty,
  confirm,
  lastDieTries,
  exactFinish,
}: Rules): Quarrel[] {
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
  if (exactFinish) found.push(t.quarrel.bust);
  return found;
}

export function quarrels(rules: Rules): Quarrel[] {
  const { addToTriple, keepAll, hotDice, exactly, ending, ties } = t.quarrel;
  return [
    {
      question: addToTriple.question,
      answer: rules.extendAlike ? addToTriple.yes : addToTriple.answer,
    },
    keepAll,
    { question: hotDice.question, answer: hotDice[rules.hotDice] },
    ...houseQuarrels(rules),
    exactly,
    { question: ending.question, answer: ending[rules.ending] },
    { question: ties.question, answer: ties[rules.ties] },
  ];
}
