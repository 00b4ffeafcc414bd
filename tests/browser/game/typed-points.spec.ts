import { expect, test } from '../support/table';

const digit = (page, name) => page.getByRole('button', { name, exact: true });

test('Roll on adds, by key and by tap, on digits that sit as on a phone', async ({
  table,
  page,
}) => {
  await table.start();
  await table.keys('P 300 R 250 B');
  await table.tap('P');
  for (const name of ['3', '00']) await digit(page, name).click();
  await table.tap('R');
  for (const name of ['2', '50']) await digit(page, name).click();
  await expect(table.text('300 + 250')).toBeVisible();
  await table.button('Bank 550').click();
  await table.expectTotals(550, 550);
  const [one, three, four, seven] = await Promise.all(
    [...'1347'].map((name) => digit(page, name).boundingBox()),
  );
  expect([three.y, four.x, seven.x, one.y < four.y && four.y < seven.y]).toEqual([
    one.y,
    one.x,
    one.x,
    true,
  ]);
});

test('the pad is remembered across screens, reloads and rematches, for that table only', async ({
  table,
  page,
}) => {
  await table.start('tavern');
  await table.tap('P');
  await table.link('Scoresheet').click();
  await table.backToGame();
  await page.reload();
  await table.turns(4000);
  await table.button('Rematch').click();
  await table.expectUp('Bo');
  await expect(digit(page, '00')).toBeVisible();
  await table.start('tavern', 'Cy,Di');
});

test('sounds and the voice are off until they are asked for', async ({ table, page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    speechSynthesis.speak = ({ text }) => window.heard.push(text);
    OscillatorNode.prototype.start = () => window.heard.push('note');
    OscillatorNode.prototype.stop = () => {};
  });
  const heard = () => page.evaluate(() => [...new Set(window.heard.splice(0))]);
  await table.start();
  await table.turns(500);
  expect(await heard()).toEqual([]);
  await table.settings();
  await page.getByLabel('Play sounds').check();
  await page.getByLabel('Say the scores out loud').check();
  await table.button('Close').click();
  await expect.poll(() => page.evaluate(() => window.heard)).toContain('note');
  await heard();
  await table.turns(300);
  expect(await heard()).toEqual(['note', 'Bo banks 300, and has 300. Ann is up.']);
});

test('typed points keep saying that they replace the dice, and warn of a free roll', async ({
  table,
}) => {
  for (const [rules, isFree] of [
    ['joey-bernie', true],
    ['boxed', false],
  ]) {
    await table.start(rules);
    await table.keys('123456 P1500');
    await expect(table.button('Bank 1,500')).toBeVisible();
    await expect(table.text('replaces the 1,500 from the dice')).toBeVisible();
    await expect(table.text('Farkle would lose these 1,500')).toBeVisible({ visible: isFree });
  }
});
