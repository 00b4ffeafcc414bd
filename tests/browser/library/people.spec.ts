import { packGame } from '$lib/formats/links/game-link';
import { simulate } from '../../unit/support/simulate';
import { start, taps, value } from '../../unit/support/table';
import { expect, test } from '../support/table';

const names = (page) => page.getByRole('rowheader').locator('bdi');
const row = (page, name) => page.getByRole('row', { name });

async function rename(table, name, to, who = 'The same person') {
  await table.menu('Players and seats');
  await table.button(`Rename ${name}`).click();
  await table.page.getByRole('radio', { name: who }).check();
  await table.page.getByLabel('New name').fill(to);
  await table.button('Save name').click();
  await table.backToGame();
}

async function playTavern(table, players, ...turns) {
  await table.start('tavern', players);
  await table.turns(...turns);
  await table.saved();
  return table.page.url();
}

test('a rename holds through an older game that is finished, played again or linked back', async ({
  table,
  page,
}) => {
  const older = await playTavern(table, 'Ann,Bo', 500);
  await playTavern(table, 'Ann,Bo', 4000);
  await rename(table, 'Ann', 'Nan');
  await page.goto(older);
  await table.turns('F', 4000);
  await expect(page.getByTestId('result')).toHaveText('Ann wins with 4,500');
  await table.button('Rematch').click();
  await expect(page.getByTestId('standing-name')).toHaveText(['Nan', 'Bo']);

  const players = [
    { id: 'A', name: 'Ann' },
    { id: 'B', name: 'Bo' },
  ];
  await page.goto(
    `/shared#${value(await packGame(taps({ ...start('tavern'), players }, '=4000 B')))}`,
  );
  await table.button('Save to my games').click();
  await page.waitForURL(/\/game\?/);
  await page.goto('/players?figures=yes');
  await expect(names(page)).toHaveText(['Nan', 'Bo']);
  await expect(row(page, 'Nan').getByRole('cell').first()).toHaveText('3');
});

test('someone else who takes a seat gets no career with it', async ({ table, page }) => {
  await playTavern(table, 'Ann,Bo', 4000);
  await playTavern(table, 'Ann,Bo', 500, 'F');
  await rename(table, 'Ann', 'Cy', 'Someone else');
  await table.turns(3500);
  await page.goto('/players?figures=yes');
  await expect(row(page, 'Ann').getByRole('cell')).toHaveText([
    '1',
    '1',
    '4,000',
    '100%',
    '2,250',
    '4,000',
    '0%',
    '0',
  ]);
  await expect(row(page, 'Cy').getByRole('cell')).toHaveText([
    '1',
    '1',
    '4,000',
    '100%',
    '3,500',
    '3,500',
    '0%',
    '0',
  ]);
});

test(
  'people are renamed, merged, parted and given a colour',
  { tag: '@main' },
  async ({ table, page }) => {
    await playTavern(table, 'Ann,Bo', 4000);
    const game = await playTavern(table, 'Annie,Bo', 4000);
    await page.goto('/players?figures=yes');
    await page.getByRole('link', { name: 'Annie' }).click();
    await table.text('Name, color and merging').click();
    for (const [label, said] of [
      ['Bo', 'played in the same game'],
      ['Ann', 'now count for Annie'],
    ]) {
      await page.getByLabel('Also listed as').selectOption({ label });
      await table.button('Merge').click();
      await expect(table.text(said)).toBeVisible();
    }
    await expect(table.link('2 wins in 2 games')).toBeVisible();
    await table.button('Separate Ann').click();
    await expect(table.link('1 win in 1 game')).toBeVisible();
    await page.getByLabel('New name').fill('Nan');
    await table.button('Rename').click();
    await expect(page.getByRole('heading', { name: 'Nan' })).toBeVisible();
    await page.getByRole('radio', { name: 'Violet' }).check();
    await expect(table.text('Color saved')).toBeVisible();
    await page.goto(game);
    await expect(table.standing('Annie')).toHaveAttribute('style', /--player-4/);
  },
);

test('the season table sorts, filters and exports, and leads to one person’s games', async ({
  table,
  page,
}) => {
  await table.load(simulate({ seed: 5, names: ['Joanna', 'Bo'] }));
  await playTavern(table, 'Ann,Bo', 'F', 4000);
  await page.goto('/players?figures=yes');
  await table.button('Player').click();
  await expect(names(page)).toHaveText(['Ann', 'Bo', 'Joanna']);
  await page.getByRole('radio', { name: 'Choose…' }).check();
  await page.getByLabel('To', { exact: true }).fill('2026-10-31');
  await expect(names(page)).toHaveText(['Bo', 'Joanna']);
  await page.getByLabel('To', { exact: true }).fill('');
  await page.getByLabel('Rules', { exact: true }).selectOption({ label: 'Tavern dice' });
  await table.text('Print or export').click();
  expect((await table.download('Export (CSV)')).split('\r\n').slice(1)).toEqual([
    '2,"Ann",0,1,0,0,0,0,100,0',
    '1,"Bo",1,1,4000,100,4000,4000,0,0',
    '',
  ]);
  await page.getByRole('link', { name: 'Ann' }).click();
  await table.link('0 wins in 1 game').click();
  await expect(page.getByTestId('history-game')).toHaveText([/Tavern dice/]);
});

test('undoing a rename gives the person their name back', async ({ table, page }) => {
  await table.start('tavern');
  await table.menu('Players');
  await table.button('Rename Ann').click();
  await page.getByLabel('New name').fill('Nan');
  await page.keyboard.press('Enter');
  await table.backToGame();
  await table.tap('U');
  await table.turns(4000);
  await table.button('Rematch').click();
  await table.expectTotals(0, 0);
  await expect(page.getByTestId('standing-name')).toHaveText(['Ann', 'Bo']);
});
