import { expect, test } from './phones';

test('one farkle that two phones record is asked about, not counted twice', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host('Ann,Bo,Cy');
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  // The clock stands still, so that how long the test takes decides nothing.
  const now = Date.now();
  await ann.page.clock.setFixedTime(now);

  await bo.tap('F');
  await ann.expectUp('Bo');
  await ann.page.clock.setFixedTime(now + 300);
  await ann.tap('F');
  await expect(ann.text('Ann’s farkle is already recorded. Did Bo farkle too?')).toBeVisible();
  await ann.button('Already recorded').click();

  await bo.tap('F');
  await ann.expectUp('Cy');
  await ann.page.clock.setFixedTime(now + 3300);
  await ann.tap('F');
  await bo.expectUp('Ann');

  // A dead roll that was entered on one phone is in doubt on each, however late.
  await ann.tap('233466 F');
  await ann.button('Already recorded').click();
  await bo.expectUp('Bo');
  await bo.tap('F');
  await bo.button('Another farkle').click();
  await ann.expectUp('Cy');
});
