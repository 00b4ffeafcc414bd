import fc from 'fast-check';
import { currentTurn } from '$lib/game/draft';
import { fromPaper } from '$lib/game/from-paper';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { parseTaps } from '$lib/game/turn/taps';
import { changeSeqs } from '$lib/reports/changes/trail';
import { ALIKE_SCHEMES, alikeTable, triples } from '$lib/rules/alike';
import { EXTRAS_OFF } from '$lib/rules/keys';
import {
  BANK_DICE,
  ENDINGS,
  HOT_DICE_RULES,
  INSTANT_WINS,
  LAST_DIE_TRIES,
  PATTERNS,
  PATTERN_DICE,
  PIGGYBACK_RULES,
  TIE_RULES,
} from '$lib/rules/rules';
import { ruleProblems } from '$lib/rules/validation';
import { positionsOf } from '$lib/scoring/dice';
import { FARKLE, attempt, start, tryTap, typed } from './table';

export const SEEDED = { seed: 20261225, numRuns: 150 };

const points = (most) => fc.integer({ min: 1, max: most / 50 }).map((steps) => steps * 50);
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2 });

/** The rules that the quick plan of a turn and the final-round solver cover. */
export const anyBasicRules = fc
  .record({
    name: fc.constant('Ours'),
    dice: fc.constantFrom(6, 6, 5),
    singleOne: points(200),
    singleFive: points(100),
    alike: fc
      .tuple(points(1000), fc.constantFrom(...ALIKE_SCHEMES))
      .map(([ones, scheme]) => alikeTable(triples(ones), scheme)),
    ...Object.fromEntries(PATTERNS.map((pattern) => [pattern, maybe(points(2500))])),
    splitAlike: fc.boolean(),
    openingScore: maybe(points(500)),
    turnMinimum: maybe(points(350)),
    streak: maybe(fc.record({ length: fc.integer({ min: 2, max: 4 }), penalty: points(1000) })),
    stopAtZero: fc.boolean(),
    hotDice: fc.constantFrom(...HOT_DICE_RULES),
    target: fc.constantFrom(500, 1500, 4000),
    ending: fc.constantFrom(...ENDINGS.filter((ending) => ending !== 'challenge')),
    ties: fc.constantFrom(...TIE_RULES),
    bankDice: maybe(fc.constantFrom(...BANK_DICE)),
  })
  .map((rules) => ({
    ...EXTRAS_OFF,
    ...rules,
    ...Object.fromEntries(
      PATTERNS.filter((each) => PATTERN_DICE[each] > rules.dice).map((each) => [each, null]),
    ),
  }));

export const anyRules = fc
  .tuple(
    anyBasicRules,
    fc.record({
      piggyback: fc.constantFrom(...PIGGYBACK_RULES),
      piggybackPenalty: maybe(points(500)),
      exactFinish: fc.constantFrom(false, false, true),
      instantWin: fc.constantFrom(...INSTANT_WINS),
      ending: fc.constantFrom(...ENDINGS),
      confirm: fc.boolean(),
      extendAlike: fc.boolean(),
      lastDieTries: fc.constantFrom(...LAST_DIE_TRIES),
      blankPenalty: maybe(points(500)),
      streakWipes: fc.boolean(),
      rounds: fc.constantFrom(null, null, null, 1, 2, 4),
    }),
  )
  .map(([basic, extras]) => {
    const rules = { ...basic, ...extras };
    for (const senseless of Object.keys(ruleProblems(rules)))
      rules[senseless] = EXTRAS_OFF[senseless];
    return rules;
  });

const pick = (list, number) => list[number % list.length];
const NOTHING = { ok: false };

/** Each action takes a game and a random number, and returns the engine's answer. */
const ACTIONS = {
  face: (game, n) => tryTap(game, pick(['1', '5', '1', '2', '3', '4', '5', '6'], n)),
  button: (game, n) => tryTap(game, pick(['R', 'B', 'B', 'B', 'F', 'C'], n)),
  digits: (game, n) => tryTap(game, pick(['=5', '=00', '=50', '=50'], n)),
  keep: (game, n) => {
    const { faces, keeps } = currentTurn(game);
    if (keeps.length === 0) return NOTHING;
    const keep = `K${positionsOf(faces, pick(keeps, n).faces).join('')}`;
    return tryTap(game, pick([keep, keep, `${keep} R`, `${keep} B`], n >> 4));
  },
  lateKeep: (game, n) => tryTap(game, `${n % 5 ? 'L' : 'LL'}${n % 6}`),
  offer: (game, n) => {
    const { lastBank } = replay(game);
    return tryTap(game, lastBank ? `T${lastBank.dice ?? 1 + (n % 5)}` : 'X');
  },
  undo: (game) => attempt(game, { kind: 'undo' }),
  correction: (game, n) => {
    const line = pick(turnLines(replay(game)), n);
    const taps = n % 3 ? typed(50 * (1 + (n % 40))) : n % 2 ? FARKLE : parseTaps('S');
    return line ? attempt(game, { kind: 'correction', target: line.seq, taps }) : NOTHING;
  },
  ruling: (game, n) => {
    const { id } = pick(replay(game).players, n);
    return attempt(game, {
      kind: 'ruling',
      player: id,
      points: 50 * ((n % 41) - 15),
      note: 'Agreed',
    });
  },
  seats: (game, n) => {
    const { players, rules } = replay(game);
    const { id, away, members } = pick(players, n >> 3);
    const fresh = `N${game.entries.length}`;
    const seats = players.map((player) => player.id).filter((other) => other !== id);
    const changes = [
      { kind: away ? 'return' : 'leave', player: id },
      { kind: 'join', player: fresh, name: fresh },
      { kind: 'rename', player: id, name: fresh },
      { kind: 'reseat', seats: [id, ...seats.reverse()] },
      {
        kind: 'rules',
        rules: { ...rules, turnMinimum: 50 * (1 + (n % 7)), singleFive: 50 * (1 + (n % 2)) },
      },
      { kind: 'return', player: players.find((player) => player.away)?.id ?? id },
      { kind: 'leave', player: replay(game).up?.id ?? id },
      { kind: 'lineUp', player: id, members: [...members.slice(-1), { id: fresh, name: fresh }] },
    ];
    return attempt(game, pick(changes, n));
  },
  ending: (game, n) => {
    const kind = ['end', 'abandon', 'finishRound', 'finishRound'][n % 12];
    return kind ? attempt(game, { kind }) : NOTHING;
  },
  reversal: (game, n) => {
    const seqs = changeSeqs(game);
    return seqs.length > 0 ? attempt(game, { kind: 'reversal', target: pick(seqs, n) }) : NOTHING;
  },
};

const repeat = (name, times) => Array(times).fill(name);
export const PAD = [
  ...repeat('face', 12),
  ...repeat('button', 5),
  'digits',
  'keep',
  'lateKeep',
  'offer',
  'offer',
];
export const CHANGES = ['correction', 'ruling', 'seats', 'ending'];
export const EVERYTHING = [...PAD, ...CHANGES, 'undo', 'undo', 'reversal'];

export const anyAction = (names) => fc.tuple(fc.constantFrom(...names), fc.nat(9999));
export const act = (game, [name, number]) => ACTIONS[name](game, number);

/** A game that carries on from a paper sheet, which the number decides. */
function onPaper(game, n) {
  const { rules, players } = game;
  const scores = players.map((_, seat) => ({
    total: 50 * (((n >> seat) % 20) - 10),
    isIn: (n + seat) % 3 > 0,
    streak: (n + seat) % (rules.streak?.length ?? 1),
  }));
  return fromPaper(game, { scores, round: 1 + (n % (rules.rounds ?? 9)), up: n % players.length });
}

/** Every game along a run of random actions, the refused ones left out. */
export const anyRun = (names, rules = anyRules) =>
  fc
    .tuple(
      rules,
      fc.constantFrom('AB', 'ABC', 'ABCDE', 'AB', 'ABC', 'A'),
      fc.nat(9999),
      fc.array(anyAction(names), { minLength: 30, maxLength: 160, size: 'max' }),
    )
    .map(([rules, letters, n, actions]) => {
      const run = [n % 4 === 1 ? onPaper(start(rules, letters), n) : start(rules, letters)];
      for (const action of actions) {
        const next = act(run.at(-1), action);
        if (next.ok) run.push(next.value);
      }
      return run;
    });

export const anyGame = anyRun(EVERYTHING).map((run) => run.at(-1));
