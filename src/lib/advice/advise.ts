import { reachesTarget } from '$lib/game/replay/ending';
import { hasExactChances, hasFixedFinalRound } from './coverage';
import { finalRoundWorth, prepareRound, sharesBefore } from './final-round/final-round';
import type { Advice, OptionAdvice, Question, Choice } from './question';
import { raceModel } from './race/model';
import { raceWorth } from './race/race-worth';
import { reasonFor } from './race/reasons';
import { pointsWorth } from './turn/points';
import { advisedTermsOf, type TurnWorth, type WinWorth } from './turn/terms';
import { asGoodAs, prefersBank } from './turn/turn-plan';

/** Where the choice moves the chance by less than this, the estimates cannot tell what is best. */
const INDIFFERENT = 1e-9;

function weighOptions({ options }: Question, worth: TurnWorth): OptionAdvice[] {
  return options.map((position) => {
    const bank = worth.bank(position);
    const roll = worth.roll(position);
    return {
      action: prefersBank(bank ?? 0, roll) ? 'bank' : 'roll',
      bank,
      roll,
      points: null,
      farkleChance: worth.farkleChance(position),
      survives: null,
    };
  });
}

function worthOf({ action, bank, roll }: Pick<OptionAdvice, 'action' | 'bank' | 'roll'>): number {
  return action === 'bank' ? (bank ?? 0) : roll;
}

function bestOf(options: OptionAdvice[], selected: number): number {
  const values = options.map(worthOf);
  const most = Math.max(...values);
  return asGoodAs(values[selected], most) ? selected : values.indexOf(most);
}

function choiceOf({ options, best }: Pick<Advice, 'options' | 'best'>): Choice {
  return { option: best, action: options[best].action };
}

function opensFinalRound({ rules, players, up }: Question, bank: number | null): bank is number {
  return bank !== null && reachesTarget(rules, players[up].total + bank);
}

/** The exact share of the win after a bank that opens the final round, or ends it. */
function survival(question: Question, points: number, maySolve: boolean): number | null {
  const { rules, players, up, waiting } = question;
  const since = Math.max(...players.map((player) => player.since)) + 1;
  const banked = { total: players[up].total + points, isIn: true, streak: 0, since };
  // With nobody left to play the win is decided, unless taking the lead gives the others a turn.
  const isLast = waiting?.length === 0 && hasFixedFinalRound(rules);
  if (!waiting || !(isLast || (maySolve && hasExactChances(rules)))) return null;
  return sharesBefore(rules, players.with(up, banked), waiting)?.[up] ?? null;
}

/** A typed total that can win is taken as banked. One that cannot is rolled on, with any dice. */
function sharesOf(question: Question, worth: WinWorth): number[] | null {
  const { options, players, selected, typed } = question;
  if (!typed) return worth.shares(options[selected]);
  if (worth.bank(options[0])) return worth.afterBank(options[0].points);
  const all = options.map(worth.shares);
  return players.map((_, seat) => all.reduce((sum, shares) => sum + shares[seat], 0) / all.length);
}

/** `survives` gives the share of the win after banking some points that reach the target. */
function adviseForPoints(question: Question, survives: (points: number) => number | null): Advice {
  const { rules, players, up, waiting, selected, needs } = question;
  const worth = pointsWorth(rules, { ...advisedTermsOf(rules, players[up]), needs });
  const options = weighOptions(question, worth);
  const offers = (question.offers ?? []).map((offer) => ({
    dice: offer.dice,
    roll: worth.roll(offer),
  }));
  let best = bestOf(options, selected);

  for (const option of options) option.points = option.roll;
  // Where this player would play again, each total is a whole new round to solve.
  const weighed = waiting?.includes(up) ? [options[selected], options[best]] : options;
  for (const option of weighed) {
    option.survives = opensFinalRound(question, option.bank) ? survives(option.bank) : null;
    if (option.survives === 1) option.action = 'bank';
  }
  const wins = options.map(({ survives }) => survives === 1);
  if (wins.includes(true)) best = wins[selected] ? selected : wins.indexOf(true);
  return { aim: 'points', options, best, why: null, offers, shares: null };
}

function adviseInRace(question: Question, worth: WinWorth): Advice {
  const survives = (points: number): number => worth.afterBank(points)[question.up];
  const forPoints = { ...adviseForPoints(question, survives), shares: sharesOf(question, worth) };
  if (question.race?.aim === 'points') return forPoints;

  const options = weighOptions(question, worth).map((option, index) => {
    const { bank, points } = forPoints.options[index];
    return { ...option, points, survives: opensFinalRound(question, bank) ? option.bank : null };
  });
  const best = bestOf(options, question.selected);
  const share = worthOf(options[best]);
  const other = choiceOf(forPoints);
  const advice: Advice = { ...forPoints, aim: 'win', options, best };
  if (share - worthOf({ ...options[other.option], action: other.action }) > INDIFFERENT) {
    return { ...advice, why: reasonFor(question, choiceOf(advice), other, share) };
  }
  options[other.option].action = other.action;
  return { ...advice, best: other.option };
}

function adviseInFinalRound(question: Question, worth: WinWorth): Advice {
  const options = weighOptions(question, worth);
  const best = bestOf(options, question.selected);
  return { aim: 'win', options, best, why: null, offers: [], shares: sharesOf(question, worth) };
}

/** Yields between steps of solving, and returns at once if all that it needs is solved already. */
function* advising(question: Question): Generator<void, Advice | null> {
  const { finalRound, rules, players, up, waiting, race } = question;
  if (finalRound && waiting && hasExactChances(rules)) {
    yield* prepareRound(rules, players, [up, ...waiting]);
    const worth = finalRoundWorth(rules, players, [up, ...waiting]);
    return worth && adviseInFinalRound(question, worth);
  }
  const model = yield* raceModel(question);
  return model && race
    ? adviseInRace(question, raceWorth(question, race, model))
    : adviseForPoints(question, (points) => survival(question, points, true));
}

/** Null means no advice for these rules: their final round would take too long to solve. */
export function advise(question: Question): Advice | null {
  return adviseUntil(question, () => false);
}

/**
 * Solves until time is up, and then advises for points meanwhile. Asking again resumes the solve,
 * so it is cancelled by not asking.
 */
export function adviseUntil(question: Question, isTimeUp: () => boolean): Advice | null {
  const steps = advising(question);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (isTimeUp()) break;
  }
  const advice = adviseForPoints(question, (points) => survival(question, points, false));
  return { ...advice, isInterim: true };
}
