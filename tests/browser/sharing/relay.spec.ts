// These run against every kind of broker: `npm run test:relays` repeats them.
import { expect, test } from './phones';

test.setTimeout(120_000);

test('a phone joins, watches, is allowed, enters turns, and is removed', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  await ann.turns(500);
  const bo = await (await newPhone()).join(link);
  await bo.expectTotals(500, 0);
  await expect(ann.status).toHaveText('Live · 2 phones');

  await ann.keys('15');
  await bo.expectThrow('15');
  await bo.keys('F');
  await expect(bo.button('Farkle')).toHaveCount(0);

  await bo.button('Menu').click();
  await bo.page.getByLabel('Whose phone is this?').selectOption('Bo');
  await bo.closeDialog();
  await bo.button('Ask to keep score').click();
  await expect(ann.text('Bo’s phone asks to keep score')).toBeVisible();
  await ann.button('Allow').click();
  await bo.expectThrow('15');
  await bo.keys('UU P1000B P350B');
  await ann.expectTotals(850, 1000);
  await expect(ann.status).toHaveText('Live · from Bo’s phone');

  await ann.invite();
  await ann.button('Remove Bo’s phone').click();
  await ann.closeDialog();
  await expect(bo.text('The scorekeeper removed this phone')).toBeVisible();
  await expect(bo.button('Farkle')).toHaveCount(0);
  await ann.turns(400);
  await bo.expectTotals(850, 1400);

  await bo.link('Scoresheet').click();
  await bo.button('Round 1, Bo').click();
  await expect(bo.text('Entered on Bo’s phone')).toBeVisible();
  await expect(bo.button('Correct')).toHaveCount(0);
});

test('of two taps at once one counts, and the other phone is told', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await newPhone()).letCut();
  await (await bo.join(link)).beAllowedBy(ann);
  await bo.cut();
  await bo.keys('P600B');
  await bo.expectTotals(600, 0);
  await ann.turns(500);
  bo.mend();
  await expect(bo.text('Your last 4 taps were not recorded: phone 1 was first')).toBeVisible();
  await bo.expectTotals(500, 0);
  await bo.turns(700);
  await ann.expectTotals(500, 700);
  await expect(bo.page.getByText('not recorded')).toHaveCount(0);
});

test('the scorekeeper hands over, and the table plays on without that phone', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  await ann.invite();
  await ann.button('Hand over to Phone 2').click();
  await expect(bo.text('This phone is now the scorekeeper')).toBeVisible();
  await expect(ann.button('Stop following')).toBeVisible();
  await ann.closeDialog();
  await ann.turns(500);
  await bo.expectTotals(500, 0);

  await ann.page.close();
  await bo.turns(600);
  await (await (await newPhone()).join(link)).expectTotals(500, 600);
});

test('the relay stops and starts again in mid-turn', async ({ newPhone, site }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  await ann.keys('555');
  await bo.expectThrow('555');

  await site.stopRelay();
  await expect(ann.status).toHaveText('Not connected');
  await expect(bo.text(/No connection. Last live \d+ seconds? ago/)).toBeVisible();
  await ann.keys('1');
  await ann.expectThrow('5551');
  await site.startRelay();

  await bo.expectLive();
  await bo.expectThrow('5551');

  // Taps on another phone wait for the relay in the same way.
  await bo.waitOutHold();
  await site.stopRelay();
  await bo.keys('B F');
  await expect(bo.text('2 taps are waiting')).toBeVisible();
  await site.startRelay();
  await expect(ann.text('Farkle!')).toBeVisible();
  await ann.expectUp('Ann');
  for (const phone of [ann, bo]) await phone.expectTotals(600, 0);
});
