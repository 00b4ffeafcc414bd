// All that was offered reaches every phone, and the screens say only what is true.
import { turns } from '../../unit/support/table';
import { backupOf } from '../support/table';
import { expect, test } from './phones';

test.setTimeout(120_000);

test('a guest who slept through the end gets the game as it stood then', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).letCut()).join(link);
  await ann.turns(500);
  await bo.expectTotals(500, 0);
  await bo.cut();
  await ann.turns(900);
  await ann.endSharing();
  await ann.turns(700);
  await ann.page.reload();
  await ann.expectTotals(1200, 900);
  bo.mend();
  await expect(bo.text('The scorekeeper ended the sharing')).toBeVisible();
  await bo.expectTotals(500, 900);
});

test('a change to the game before the rematch reaches a watcher, who can only watch it', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await newPhone()).join(link);
  const first = bo.page.url();
  await ann.turns(10_000, 'F');
  await ann.button('Rematch').click();
  await bo.expectTotals(0, 0);
  await expect(bo.page).not.toHaveURL(first);
  const rematch = ann.id;

  await ann.page.goBack();
  await ann.button('Undo').click();
  await ann.turns(11_000);
  await bo.page.goto(first);
  await expect(bo.page.getByTestId('result')).toContainText('Bo');
  await expect(bo.text('The table has gone on to another game')).toBeVisible();
  await expect(bo.button('Rematch')).toHaveCount(0);
  await ann.button('Rematch').click();
  await expect(ann.page).toHaveURL(new RegExp(rematch));
  await expect(await bo.history()).toHaveCount(2);
});

test('a later copy that the scorekeeper imports goes to the table', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  const game = ann.page.url();
  await ann.turns(500);
  await ann.history();
  const { games } = JSON.parse(await ann.download('Export backup'));
  await ann.importFile(backupOf([turns(games[0], '=600', '=700')]));
  await bo.expectTotals(1200, 600);
  await bo.turns(800);
  await ann.page.goto(game);
  for (const phone of [ann, bo]) await phone.expectTotals(1200, 1400);
  await expect(await ann.history()).toHaveCount(1);
});

test('a guest whose storage is full on joining saves the game under its own id', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  await ann.turns(500);
  const bo = await newPhone();
  await bo.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (!sessionStorage.hasRoom) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await bo.join(link);
  expect(bo.id).toBe(ann.id);
  await bo.page.evaluate(() => (sessionStorage.hasRoom = true));
  await ann.turns(600);
  await bo.expectTotals(500, 600);
  await bo.saved();
  await expect(await bo.history()).toHaveCount(1);
});

test('a guest’s rematch says that it is waiting for the scorekeeper', async ({ newPhone }) => {
  const ann = await (await newPhone()).letCut();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  await ann.turns(10_000, 'F');
  await expect(bo.button('Rematch')).toBeVisible();
  await bo.waitOutHold();
  await ann.cut();
  await bo.button('Rematch').click();
  await expect(bo.button('Rematch')).toContainText('Rematch: waiting…');
  await expect(bo.text('The rematch starts when the scorekeeper’s phone answers')).toBeVisible();
  ann.mend();
  for (const phone of [ann, bo]) await phone.expectTotals(0, 0);
});

test('the dice of a farkle can be read on a television', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const tv = await (await newPhone({ viewport: { width: 1920, height: 1080 } })).join(link);
  await ann.keys('223346');
  const { height, width } = await tv.page
    .getByRole('img', { name: 'Dice 2 2 3 3 4 6' })
    .boundingBox();
  expect(height).toBeGreaterThan(70);
  expect(width).toBeGreaterThan(6 * height);
});
