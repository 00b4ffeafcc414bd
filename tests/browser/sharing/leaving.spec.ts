import { expect, test } from './phones';

test.setTimeout(120_000);

async function stopFollowing(phone) {
  await phone.button('Menu').click();
  await phone.button('Invite').click();
  await phone.button('Stop following').click();
  await expect(phone.status).toHaveCount(0);
}

test('a guest who took over plays on when the former scorekeeper starts another game', async ({
  newPhone,
}) => {
  const ann = await (await newPhone()).letCut();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  const cy = await (await newPhone()).join(link);
  await ann.cut();
  await expect(cy.text('Phone 2 can become the scorekeeper')).toBeVisible();
  await bo.button('Become scorekeeper').click();
  await bo.turns(500, 600, 700);
  await ann.start('boxed', 'Di,Ed');
  const isAnnouncing = () => ann.page.evaluate(() => 'farkle:ended-rooms' in localStorage);
  expect(await isAnnouncing()).toBe(true);
  ann.mend();
  await expect.poll(isAnnouncing).toBe(false);
  await bo.turns(800);
  for (const phone of [bo, cy]) {
    await phone.expectTotals(1200, 1400);
    await phone.expectLive();
  }
  await expect(await cy.history()).toHaveCount(1);
});

test('a guest who stops following while cut off keeps the waiting turn, and is listed once on return', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await (await (await newPhone()).letCut()).join(link)).beAllowedBy(ann);
  await bo.cut();
  await bo.turns(500);
  await stopFollowing(bo);
  await expect(bo.text('are in this phone’s game')).toBeVisible();
  await bo.saved();
  await bo.page.reload();
  await bo.expectTotals(500, 0);

  bo.mend();
  await bo.join(link);
  await ann.expectTotals(500, 0);
  await ann.invite();
  await expect(ann.page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
});

test('a watcher whose scorekeeper is gone can carry on alone', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await newPhone()).join(link);
  await ann.turns(500);
  await bo.expectTotals(500, 0);
  await ann.page.close();
  await expect(bo.text('You can wait, or keep score on this phone')).toBeVisible();
  await bo.button('Carry on alone').click();
  await bo.turns(600);
  await bo.expectTotals(500, 600);
});
