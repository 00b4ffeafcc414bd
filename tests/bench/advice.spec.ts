import { expect, test } from '@playwright/test';
import { PRESETS } from '$lib/rules/presets';
import { LARGEST, at, finalRound, player, question, turnPlayer } from '../unit/advice/table';
import { bestOf, megabytes, timed } from './measures';
import { freshSolvers } from './advice-solvers';
import { LONG, report, reportTime } from './report';

const JOEY = PRESETS['joey-bernie'];
const KEEPS = [at(1250, 1), at(1200, 2), at(1000, 3), at(200, 4), at(100, 5)];

// Measured against the start, so anything that an earlier case left behind counts too.
let atRest;
test.beforeAll(async () => {
  atRest = await megabytes();
});

const opening = (rules) => question(structuredClone(rules), [player(-100_000), player(0)]);
const table = (size, step) => Array.from({ length: size }, (_, n) => player(10_000 - step * n));
const others = (players) => [...players.keys()].slice(1);

for (const [name, rules] of Object.entries({ ...PRESETS, 'largest values': LARGEST })) {
  test(`a rule set from cold: ${name}`, () => {
    const first = bestOf(3, () => {
      const [{ advise }, asked] = [freshSolvers(), opening(rules)];
      return timed(() => advise(asked));
    });
    const { advise } = freshSolvers();
    // Another target makes another rule set, which shares nothing with the last.
    const cold = bestOf(9, (run) => {
      const asked = opening({ ...rules, target: 500 + 50 * run });
      return timed(() => advise(asked));
    });
    reportTime(`${name}, solved with nothing cached, best of 9`, cold, 4);
    reportTime(`${name}, the same in a new worker, best of 3`, first);
  });
}

test('a lookup and a review', () => {
  const { advise, weighTurn } = freshSolvers();
  const asked = { ...opening(JOEY), options: KEEPS };
  const lookups = bestOf(5, () => timed(() => Array.from({ length: 1e4 }, () => advise(asked))));
  reportTime('10,000 lookups of five keeps, best of 5', lookups, 18);

  const play = turnPlayer(JOEY, 1, ([{ points }]) => ({ index: 0, banks: points >= 500 }));
  const turns = Array.from({ length: 500 }, play);
  const weigh = ({ throws, banked }) => weighTurn(JOEY, { isIn: true, penalty: 0 }, throws, banked);
  report(
    'Luck and choices for 500 turns',
    timed(() => turns.map(weigh)),
    'ms',
  );
});

for (const [name, rules, players] of [
  ['8 players, spread out', JOEY, table(8, 700)],
  ['8 players, close', JOEY, table(8, 50)],
  ['8 players, close, Zilch', PRESETS.zilch, table(8, 50)],
  ['8 players, close, Official Farkel', PRESETS.farkel, table(8, 50)],
  ['20 players, close', JOEY, table(20, 50)],
  ['20 players, close, Zilch', PRESETS.zilch, table(20, 50)],
  ['8 players, largest values (no advice)', LARGEST, table(8, 50)],
]) {
  test(`a final round: ${name}`, async () => {
    const budget = (times) => (players.length <= 8 ? times : undefined);
    const order = rules.ending === 'everyone' ? [...others(players), 0] : others(players);
    const first = bestOf(2, () => {
      const { advise } = freshSolvers();
      return timed(() => advise(finalRound(rules, players, order)));
    });
    reportTime(`${name}, first figure, best of 2`, first, budget(90));

    const { advise } = freshSolvers();
    if (!advise(finalRound(rules, players, order))) return;
    // Each player in turn takes the lead, so that every turn is against a new one.
    let now = players;
    const throws = order.flatMap((up, turn) => {
      const asked = structuredClone(finalRound(rules, now, order.slice(turn)));
      now = now.with(up, player(10_200 + 100 * turn));
      return [asked, { ...asked, options: KEEPS }].map((each) => timed(() => advise(each)));
    });
    reportTime(`${name}, slowest later throw`, Math.max(...throws), budget(6));
    report(`${name}, memory`, (await megabytes()) - atRest, 'MB', 50);
    expect(advise(opening(rules))).not.toBeNull();
  });
}

for (const name of ['joey-bernie', 'farkel']) {
  test(`banking the target, 8 players, close: ${name}`, () => {
    const rules = PRESETS[name];
    const { advise } = freshSolvers();
    const players = table(8, 50).map(({ total }) => player(total - 500));
    const waiting = rules.ending === 'everyone' ? [...others(players), 0] : others(players);
    const asked = question(rules, players, { options: KEEPS, waiting });
    reportTime(
      `${name}, chance that a total survives`,
      timed(() => advise(asked)),
      140,
    );
  });
}

test('memory over an evening of final rounds', async () => {
  const { advise } = freshSolvers();
  for (const [game, rules] of [JOEY, PRESETS.zilch, PRESETS.boxed, JOEY, PRESETS.zilch].entries()) {
    const players = table(8, 50 * (game + 1));
    advise(finalRound(rules, players, others(players)));
  }
  report('Five final rounds of 8 players, memory', (await megabytes()) - atRest, 'MB', 50);
  expect(advise(opening(JOEY))).not.toBeNull();
});

test('the gain over a plain memoised recursion', LONG, () => {
  function gain(name, plain, ours) {
    const [slow, fast] = [plain, ours].map((run) => {
      const solvers = freshSolvers();
      return timed(() => run(solvers));
    });
    report(`${name}, plain recursion`, slow, 'ms');
    report(`${name}, gain`, slow / fast, 'times');
  }
  gain(
    'A rule set',
    ({ plainPoints }) => plainPoints(structuredClone(JOEY), player(0)),
    ({ advise }) => advise(opening(JOEY)),
  );
  const players = table(3, 50);
  gain(
    'A final round of 3',
    // Its turns end at 6,000 points, or it would run for many minutes.
    ({ plainShares }) => plainShares(structuredClone(JOEY), players, [1, 2], 6000),
    ({ advise }) => advise(finalRound(structuredClone(JOEY), players, [1, 2])),
  );
});

test('the slower plan from cold, under every house rule that makes it larger', () => {
  const rules = { ...JOEY, piggyback: 'anyone', confirm: true, extendAlike: true, lastDieTries: 3 };
  const first = bestOf(3, () => {
    const [{ advise }, asked] = [freshSolvers(), opening(rules)];
    return timed(() => advise(asked));
  });
  reportTime('House rules, first figure, best of 3', first, 35);
});
