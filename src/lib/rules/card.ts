import type { Rules } from './rules';
import { figure, numberWord } from './text';

/** How a turn and a game go under these rules, step by step. */
export function turnSteps(rules: Rules): string[] {
  const { dice, openingScore, turnMinimum, streak, target } = rules;
  const floor = rules.stopAtZero ? 'A total stops at zero.' : 'A total can go negative.';
  return [
    `Throw all ${numberWord(dice)} dice and keep at least one scoring combination.`,
    'Bank the turn’s points, or roll on with the dice that are left.',
    'A throw with nothing to keep is a farkle: the turn’s points are lost.',
    openingScore &&
      `To get in, bank ${figure(openingScore)} or more in one turn. That is needed once.`,
    turnMinimum && `Below ${figure(turnMinimum)} you cannot bank, and must roll on.`,
    streak &&
      `Farkling ${numberWord(streak.length)} turns in a row costs ${figure(streak.penalty)}, and starts a new streak. ${floor}`,
    `The target is ${figure(target)}. The highest total at the end wins.`,
  ].filter((step) => typeof step === 'string');
}

const HOT_DICE_ANSWERS = {
  mayRoll: 'No. Bank, or throw all the dice again at the usual risk.',
  mustRoll: 'Yes. Throw all the dice again, at the usual risk, before you may bank.',
  freeThrow:
    'No, but that one throw is free. If it is blank you lose nothing: bank, or throw again at risk.',
};

const ENDING_ANSWERS = {
  others: 'Each other player has one more turn.',
  everyone: 'Everyone has one more turn. The player who reached the target goes last.',
  finishRound: 'Those who have not played in this round, so that all have had as many turns.',
  atOnce: 'Nobody. The first to bank the target wins at once.',
};

const TIE_ANSWERS = {
  shared: 'The win is shared.',
  firstThere: 'The first to reach that total wins.',
  playOff: 'The level players take one more turn each until one leads.',
};

export function quarrels(rules: Rules): { question: string; answer: string }[] {
  return [
    ['Can I add to my triple?', 'No. Each throw is scored on its own.'],
    ['Must I keep everything that scores?', 'No. Any scoring part of the throw will do.'],
    ['Must I roll hot dice?', HOT_DICE_ANSWERS[rules.hotDice]],
    ['Is exactly the figure enough?', 'Yes, for the target and for any minimum.'],
    ['Who still plays once the target is reached?', ENDING_ANSWERS[rules.ending]],
    ['What if there is a tie?', TIE_ANSWERS[rules.ties]],
  ].map(([question, answer]) => ({ question, answer }));
}
