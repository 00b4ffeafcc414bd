import { mkdirSync, writeFileSync } from 'node:fs';
import { PRESETS } from '$lib/rules/presets';
import { givePhoto, photoOf } from '../browser/camera/camera';
import { expect, test } from '../browser/sharing/phones';
import { Table, backupOf } from '../browser/support/table';
import { picture, thrown } from '../unit/camera/scenes';
import { Evening } from '../unit/events/evening';
import { EIGHT, simulate } from '../unit/support/simulate';
import { reportTime } from './report';
import { whileSlowed } from './slow-down';
import { installed } from './visits';
import { Waits } from './waits';

const VISITS = 2;
/** In reference jobs, by a wait's name. Any other is a change of screen. */
const BUDGETS = {
  'a game, from home': 130,
  'the review’s findings': 450,
  'all of History': 320,
  'the leaders': 180,
  'an event': 200,
  'all its table cards': 1000,
  'a backup, exported': 3200,
  'a photo, read': 220,
  'joining a game': 550,
};
const SCREEN_BUDGET = 100;

const title = (text) => ['h1', text];
const sheet = (text) => ['dialog h2', text];

const SIZES = {
  small: { games: 5, players: 3, rounds: 4, people: 12, eventGames: 1 },
  large: { games: 2000, players: 8, rounds: 40, people: 200, eventGames: 8 },
};

function libraryOf({ games, players, rounds, people, eventGames }) {
  const samples = Array.from({ length: Math.min(games, 40) }, (_, seed) =>
    simulate({ seed: 300 + seed, names: EIGHT.slice(0, 2 + (seed % 5)) }),
  );
  const past = Array.from({ length: games }, (_, index) => ({
    ...samples[index % samples.length],
    id: `past${index}`,
  }));
  const current = simulate({
    seed: 700,
    names: EIGHT.slice(0, players),
    rules: { ...PRESETS['joey-bernie'], target: rounds > 10 ? 30_000 : 10_000 },
    until: ({ round }) => round > rounds,
  });
  const evening = new Evening(people, { games: 12 });
  for (let game = 1; game < eventGames; game++) {
    evening.typeAll((number) => 50 * ((number * (game + 7)) % 211));
    evening.next();
  }
  const backup = JSON.parse(backupOf([...past, { ...current, advice: 'request' }]));
  return JSON.stringify({ ...backup, eventFacts: evening.facts });
}

async function aroundAGame(table, time) {
  const { page } = table;
  const pad = ['.keypad .bank'];
  const back = () => time(table.link('Back to the game').first(), { 'back to the game': pad });
  const fromMenu = async (item, sights) => {
    await time(table.button('Menu'), { 'the menu': sheet('This game') });
    await time(table.link(item).or(table.button(item)).last(), sights);
  };
  await time(table.link('Continue game'), { 'a game, from home': pad });
  await table.keys('112346');
  await time(table.button('Advice'), { 'the first advice': ['[data-testid=roll-value]'] });
  await table.keys('UUUUUU');
  await time(table.link('Referee'), { 'the referee': title('Referee') });
  await back();
  for (const [item, sights] of [
    ['Fix a score', { 'the scoresheet': ['tfoot'] }],
    ['Players and seats', { 'players and seats': title('The table') }],
    ['Rules', { 'the rule card': ['article'] }],
    ['Game review', { 'the review': ['figure'], 'the review’s findings': ['main ol.list li'] }],
  ]) {
    await fromMenu(item, sights);
    await back();
  }
  for (const [item, sights] of [
    ['Share this game', { 'sharing a result': ['dialog textarea.link'] }],
    ['Settings', { 'the settings': sheet('Settings') }],
  ]) {
    await fromMenu(item, sights);
    await table.closeDialog();
  }
  await fromMenu('Home', { home: ['main a', 'Continue game'] });
  await page.getByRole('list', { name: 'Events' }).waitFor();
}

async function fromHome(table, time) {
  const { page } = table;
  const home = () => time(table.link('Home'), { home: ['main a', 'Continue game'] });
  await time(table.link('New game'), { 'set-up': ['button', 'Start game'] });
  await home();
  await time(table.link('Leaderboard'), {
    'the leaderboard': title('Leaderboard'),
    'the leaders': ['.wins'],
  });
  await home();
  await time(table.link('History'), {
    'the latest games': ['[data-testid=history-game]'],
    'all of History': ['main:has([type=file]) [aria-label=Events]'],
  });
  const saved = page.waitForEvent('download', { timeout: 0 });
  await time(table.button('Export backup'), { 'a backup, exported': ['[role=status]', 'xported'] });
  await saved;
  await time(table.link('Open the event'), { 'an event': ['[data-testid=event-table]'] });
  await time(table.link('Print'), { 'its seating, to print': ['article'] });
  await time(page.getByRole('radio', { name: 'Table cards' }), {
    'its first table card': ['article [role=img]'],
    'all its table cards': ['.sheets:not(:has(progress)) [role=img]'],
  });
}

/** Each is its first time on a page, which is the slowest, in the quicker of the visits. */
function reportWaits({ times }, size) {
  for (const [name, each] of times)
    reportTime(
      `Wait for ${name}, slowed${size}`,
      Math.min(...each.filter((_, index) => index % (each.length / VISITS) === 0)),
      BUDGETS[name] ?? SCREEN_BUDGET,
    );
}

for (const [size, data] of Object.entries(SIZES)) {
  test(`each screen, with ${size} data`, async ({ browser }, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(`${outputDir}/backup.json`, libraryOf(data));
    const device = await installed(browser, '/history', async (page) => {
      await page.getByLabel('Import backup').setInputFiles(`${outputDir}/backup.json`);
      await expect(page.getByText('1 event added')).toBeVisible({ timeout: 300_000 });
    });
    const waits = new Waits();
    for (let visit = 0; visit < VISITS; visit++) {
      const table = new Table(await device.newPage());
      const time = (act, sights) => waits.time(table.page, act, sights);
      await table.page.goto('/');
      await whileSlowed(table.page, async () => {
        await aroundAGame(table, time);
        await fromHome(table, time);
      });
      await table.page.close();
    }
    await device.close();
    reportWaits(waits, `, ${size}`);
  });
}

test('a photo, and joining', async ({ newPhone }) => {
  const waits = new Waits();
  const { code } = await (await newPhone()).host(EIGHT.join());
  for (let visit = 0; visit < VISITS; visit++) {
    const { page, home } = await newPhone();
    await page.goto(`${home}referee`);
    const photo = await photoOf(page, picture(thrown('123345', 40 + visit)), 4);
    await whileSlowed(page, () =>
      waits.time(page, () => givePhoto(page, photo), {
        'a photo, read': ['[data-testid=photo-faces]'],
      }),
    );
    await page.goto(`${home}join`);
    await page.getByLabel('Code').fill(code);
    await whileSlowed(page, () =>
      waits.time(page, page.getByRole('button', { name: 'Join' }), {
        'joining a game': ['[data-testid=standing]'],
      }),
    );
    await page.close();
  }
  reportWaits(waits, '');
});
