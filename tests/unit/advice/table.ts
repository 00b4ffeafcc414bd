import { alikeTable, ALIKE_SCHEMES, triples } from '$lib/rules/alike';
import { PRESETS } from '$lib/rules/presets';
import { HOT_DICE_RULES, PATTERNS, RULE_LIMIT, TURN_LIMIT } from '$lib/rules/rules';
import { FACES } from '$lib/scoring/dice';
import { legalKeeps } from '$lib/scoring/keeps';

export const house = (changes) => ({ ...PRESETS['joey-bernie'], ...changes });
export const player = (total, more = {}) => ({ total, isIn: true, streak: 0, since: 0, ...more });
export const at = (points, dice, more = {}) => ({
  points,
  dice,
  free: false,
  mustRoll: false,
  ...more,
});

/** The first player is up at the start of a turn, and the others would all be owed one. */
export const question = (rules, players, more = {}) => ({
  rules,
  players,
  up: 0,
  finalRound: false,
  waiting: players.map((_, index) => index).slice(1),
  options: [at(0, rules.dice)],
  selected: 0,
  ...more,
});

/** A final round in which the players at these indexes are still to play. */
export const finalRound = (rules, players, [up, ...waiting], more = {}) =>
  question(rules, players, { finalRound: true, up, waiting, ...more });

export const LARGEST = house({
  singleOne: RULE_LIMIT,
  singleFive: RULE_LIMIT,
  alike: alikeTable(Array(6).fill(RULE_LIMIT), 'doubling'),
  ...Object.fromEntries(PATTERNS.map((pattern) => [pattern, RULE_LIMIT])),
  openingScore: RULE_LIMIT,
  turnMinimum: RULE_LIMIT,
  streak: { length: 2, penalty: RULE_LIMIT },
  target: 100_000,
});

export function seeded(seed) {
  let state = (seed * 2_654_435_761) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export function randomRules(seed) {
  const random = seeded(seed);
  const oneOf = (values) => values[Math.floor(random() * values.length)];
  return house({
    dice: seed % 2 ? 5 : 6,
    hotDice: HOT_DICE_RULES[seed % 3],
    singleOne: oneOf([50, 100, 150]),
    singleFive: oneOf([50, 100]),
    alike: alikeTable(triples(oneOf([300, 1000])), oneOf(ALIKE_SCHEMES)),
    ...Object.fromEntries(PATTERNS.map((name) => [name, oneOf([null, null, 250, 750, 1500])])),
    splitAlike: oneOf([true, false]),
    openingScore: oneOf([null, 500, 1000]),
    turnMinimum: oneOf([null, 350]),
    streak: oneOf([null, { length: 2, penalty: 500 }]),
  });
}

export function afterKeep(rules, position, points, kept) {
  const hot = kept === position.dice;
  return at(Math.min(position.points + points, TURN_LIMIT), position.dice - kept || rules.dice, {
    free: hot && rules.hotDice === 'freeThrow',
    mustRoll: hot ? rules.hotDice === 'mustRoll' : position.dice - kept > (rules.bankDice ?? 6),
  });
}

/** Plays turns with seeded dice. `decide` picks one of the positions, and whether to bank it. */
export function turnPlayer(rules, seed, decide) {
  const random = seeded(seed);
  const known = new Map();
  function throwDice(dice) {
    const faces = Array.from({ length: dice }, () => FACES[Math.floor(random() * 6)]).sort();
    if (!known.has(faces.join())) known.set(faces.join(), legalKeeps(rules, faces));
    return { faces, keeps: known.get(faces.join()) };
  }
  return () => {
    const throws = [];
    let position = at(0, rules.dice);
    for (;;) {
      const { faces, keeps } = throwDice(position.dice);
      if (keeps.length === 0 && !position.free) {
        return { throws: [...throws, { faces: [], keep: [] }], banked: false, points: 0 };
      }
      const options = keeps.map((keep) =>
        afterKeep(rules, position, keep.points, keep.faces.length),
      );
      if (keeps.length === 0) options.push({ ...position, free: false });
      const { index, banks } = decide(options, random);
      throws.push({ faces, keep: keeps[index]?.faces ?? [] });
      position = options[index];
      if (banks) return { throws, banked: true, points: position.points };
    }
  };
}

/** The mean of a sample, and four standard errors. */
export function estimate(sample) {
  const mean = sample.reduce((sum, each) => sum + each, 0) / sample.length;
  const squares = sample.reduce((sum, each) => sum + (each - mean) ** 2, 0);
  return { mean, margin: (4 * Math.sqrt(squares)) / sample.length };
}
