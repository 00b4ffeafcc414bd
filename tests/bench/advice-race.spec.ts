import { expect, test } from '@playwright/test';
import { PRESETS } from '$lib/rules/presets';
import DUELS from '../cases/duel.json' with { type: 'json' };
import { racing } from '../unit/advice/races';
import { at, estimate, finalRound, player } from '../unit/advice/table';
import { EIGHT, simulate } from '../unit/support/simulate';
import { bestOf, megabytes, timed } from './measures';
import { freshSolvers } from './advice-solvers';
import { LONG, report, reportTime } from './report';

/** With THOROUGH=1 every preset is solved in full and simulated, which takes about an hour. */
const THOROUGH = Boolean(process.env.THOROUGH);
const JOEY = PRESETS['joey-bernie'];
/** The presets that are played to a target. */
const RACES = Object.keys(PRESETS).filter((id) => PRESETS[id].rounds === null);
const KEEPS = [at(1250, 1), at(1200, 2), at(1000, 3), at(200, 4), at(100, 5)];
/** As in the solvers' worker. */
const PAUSE_EVERY_MS = 20;

const inPoints = (share) => 100 * share;
const atTheStart = (rules, count) =>
  racing(rules, Array(count).fill(player(0, { isIn: rules.openingScore === null })));

let atRest;
test.beforeAll(async () => {
  atRest = await megabytes();
});

for (const id of RACES) {
  for (const [count, budget] of [
    [2, 130],
    [8, 190],
  ]) {
    test(`the first chance: ${id}, ${count} players`, () => {
      const asked = atTheStart(PRESETS[id], count);
      const waits = [];
      const first = bestOf(2, () => {
        const { adviseUntil } = freshSolvers();
        const own = [];
        for (let advice = { isInterim: true }; advice.isInterim;) {
          const end = performance.now() + PAUSE_EVERY_MS;
          own.push(timed(() => (advice = adviseUntil(asked, () => performance.now() > end))));
        }
        waits.push(Math.max(...own));
        return own.reduce((sum, each) => sum + each);
      });
      const name = `${id}, ${count} players`;
      reportTime(`${name}, first chance in a new worker, best of 2`, first, budget);
      reportTime(`${name}, longest wait for advice meanwhile, best of 2`, Math.min(...waits));
    });
  }
}

for (const id of ['joey-bernie', 'farkel', 'zilch']) {
  test(`later throws, 8 players, close: ${id}`, async () => {
    const { advise } = freshSolvers();
    const rules = PRESETS[id];
    advise(atTheStart(rules, 8));
    const tableAt = (total) => Array.from({ length: 8 }, (_, seat) => player(total - 50 * seat));
    const throws = [1000, 3000, 5000, 7000, 8000, 9000, 9500, 9950].flatMap((total) => {
      const asked = racing(rules, tableAt(total));
      return [asked, { ...asked, options: KEEPS }].map((each) => timed(() => advise(each)));
    });
    reportTime(`${id}, 8 players, slowest later throw`, Math.max(...throws), 10);
    advise(finalRound(rules, tableAt(9950).with(0, player(10_000)), [1, 2, 3, 4, 5, 6, 7]));
    report(`${id}, 8 players, memory with the final round`, (await megabytes()) - atRest, 'MB', 50);
    expect(advise(atTheStart(rules, 8)).shares).toHaveLength(8);
  });
}

test('the review of a game', () => {
  const game = simulate({ names: EIGHT });
  const time = bestOf(2, () => {
    const { coachGame } = freshSolvers();
    return timed(() => coachGame(game, 'win'));
  });
  reportTime('The review of 8 players, in a new worker, best of 2', time, 500);
});

test('two players, against the published values', () => {
  const { advise } = freshSolvers();
  const errors = DUELS.cases.map(({ rules, totals, streaks, share }) => {
    const players = totals.map((total, seat) => player(total, { streak: streaks[seat] }));
    return Math.abs(advise(racing(PRESETS[rules], players)).shares[0] - share);
  });
  report(
    `${errors.length} known duels, largest error`,
    inPoints(Math.max(...errors)),
    'points',
    0.5,
  );
});

for (const id of THOROUGH ? RACES : ['tavern']) {
  test(`two players, against the full solution: ${id}`, LONG, () => {
    // Only the distance to the target matters, and with streaks the whole game would take hours.
    const rules = PRESETS[id].streak ? { ...PRESETS[id], target: 4000 } : PRESETS[id];
    const { advise, modelFor } = freshSolvers();
    const other = freshSolvers();
    const { duel } = modelFor(atTheStart(rules, 2));
    const { duel: exact } = other.modelFor(atTheStart(rules, 2));
    other.makeExact(exact, 0.001);
    const everyone = Array.from({ length: rules.target / 50 }, (_, level) =>
      Array.from({ length: rules.streak?.length ?? 1 }, (_, streak) =>
        player(50 * level, { streak }),
      ),
    ).flat();
    const pairs = everyone.flatMap((up) =>
      everyone.map((rival) => {
        const share = exact.share(up, rival, false);
        return {
          players: [up, rival],
          share,
          error: Math.abs(duel.share(up, rival, false) - share),
        };
      }),
    );
    // What is shown has the current turn solved in full, which is too slow to do for every pair.
    const shown = pairs
      .toSorted((a, b) => b.error - a.error)
      .filter((_, rank) => rank < 500 || rank % 200 === 0)
      .map(({ players, share }) => Math.abs(advise(racing(rules, players)).shares[0] - share));
    report(
      `${id}, mean error of ${pairs.length} pairs`,
      inPoints(estimate(pairs.map(({ error }) => error)).mean),
      'points',
    );
    report(`${id}, largest error shown`, inPoints(Math.max(...shown)), 'points', 0.5);
  });
}

const SIMULATIONS = THOROUGH
  ? RACES.flatMap((id) => [3, 4, 6, 8].map((count) => [id, count, 100]))
  : [
      ['joey-bernie', 3, 16],
      ['joey-bernie', 8, 12],
      ['farkel', 5, 10],
      ['tavern', 6, 120],
    ];

for (const [id, count, length] of SIMULATIONS) {
  test(`the estimates come true: ${id}, ${count} players, ${length} games`, LONG, () => {
    const { calibration, gamePlayer, jumpOf } = freshSolvers();
    const play = gamePlayer(PRESETS[id], count);
    const games = Array.from({ length }, () => play(Array(count).fill('win')));
    const tenths = calibration(games).filter((tenth) => tenth.count > 0);
    const { off, error } = tenths
      .map(({ steadied }) => steadied)
      .reduce((a, b) => (Math.abs(b.off) > Math.abs(a.off) ? b : a));
    const name = `${id}, ${count} players`;
    report(`${name}, worst tenth`, inPoints(Math.abs(off)), 'points', 2);
    report(`${name}, its standard error`, inPoints(error), 'points');
    report(
      `${name}, largest jump at the final round`,
      inPoints(Math.max(...games.map(jumpOf))),
      'points',
      2,
    );
  });
}

for (const [name, aims, games] of [
  ['two players', ['win', 'points'], 300],
  ['one against three', ['win', 'points', 'points', 'points'], 64],
]) {
  test(`playing to win beats playing for points: ${name}`, LONG, () => {
    const margins = freshSolvers().headToHead(JOEY, aims, games * (THOROUGH ? 4 : 1), 1);
    const { mean, margin } = estimate(margins);
    // Student's t for 95%, near enough from seven degrees of freedom up, and the sample's own spread.
    const { length } = margins;
    const interval = (margin / 4) * Math.sqrt(length / (length - 1)) * (1.96 + 2.9 / (length - 1));
    report(`${name}, margin in games won`, inPoints(mean), 'points');
    report(`${name}, 95% interval, either way`, inPoints(interval), 'points');
    expect(mean - interval).toBeGreaterThan(0);
  });
}
