import { cpSync, readFileSync } from 'node:fs';
import { Organizer } from '../browser/events/organizer';
import { expect, test } from '../browser/support/table';
import { EIGHT, simulate } from '../unit/support/simulate';

const names = EIGHT.slice(0, 4);
const { screenshots } = JSON.parse(readFileSync('static/manifest.json', 'utf8'));

/** Saves a picture for the README, and for the manifest too if that names it. */
async function save(page, name) {
  const src = `screenshots/${name}.png`;
  await page.screenshot({ path: `docs/${src}`, animations: 'disabled' });
  if (screenshots.some((each) => each.src === src)) cpSync(`docs/${src}`, `static/${src}`);
}

test.use({ deviceScaleFactor: 1.5, timezoneId: 'UTC' });

async function playTwoRolls(table, keys) {
  await table.open({
    ...simulate({ seed: 7, names, until: (state) => state.round > 8 }),
    advice: 'request',
  });
  await table.keys(keys);
}

test('play', async ({ table, page }) => {
  await playTwoRolls(table, '122346 15523');
  await expect(table.button('Keep 1 5 5')).toBeVisible();
  await save(page, 'play');
});

test('referee', async ({ table, page }) => {
  await playTwoRolls(table, '444236 146');
  await table.link('Referee').click();
  await expect(table.text('don’t combine')).toBeVisible();
  await save(page, 'referee');
});

test('review', async ({ table, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await table.open(simulate({ seed: 7, names }));
  await table.link('Review').click();
  await expect(table.text('What decided it')).toBeVisible();
  await save(page, 'review');
});

test('final round', async ({ table, page }) => {
  await page.setViewportSize({ width: 1100, height: 720 });
  await table.open(simulate({ seed: 7, names, until: (state) => state.final }));
  await table.keys('444415');
  await expect(table.text('rolling on wins')).toBeVisible();
  await expect(table.button('Round 1, Ann')).toBeAttached();
  await save(page, 'final-round');
});

test('set-up', async ({ table, page }) => {
  await page.goto(`/new?players=${names}`);
  await expect(table.button('Start game')).toBeVisible();
  await save(page, 'setup');
});

test('an event, and its board', async ({ table, page }) => {
  await page.setViewportSize({ width: 1100, height: 680 });
  const desk = await new Organizer(table).start(12, 'games=3&rules=boxed');
  await desk.typeTable(0, [10_350, 7200, 8850, 4100]);
  await desk.typeTable(1, [6400, 11_050, 9300, 7750]);
  await table.button('Next game').click();
  await table.button('Go on anyway').click();
  await expect(desk.attention).toBeVisible();
  await desk.typeTable(0, [8200, 5650, 10_100, 9000]);
  await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
  await save(page, 'event');
  await page.setViewportSize({ width: 960, height: 540 });
  await page.goto(`/event/board?id=${table.id}`);
  await expect(table.text('Who sits where')).toBeVisible();
  await save(page, 'board');
});
