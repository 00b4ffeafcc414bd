// Each part that is fetched on demand says when it did not come, and comes at another try.
import { Organizer, scan } from '../events/organizer';
import { expect, test } from '../sharing/phones';

test.setTimeout(120_000);

/** Refuses these files, and any question to the host, until the returned function is called. */
async function withhold({ page }, name) {
  const pattern = new RegExp(`/(${name})\\.[^/]*(js|css)$|/version\\.json$`);
  await page.route(pattern, (route) => route.abort());
  return () => page.unroute(pattern);
}

test('Invite, which leaves the keys working', async ({ newPhone }) => {
  const ann = await newPhone();
  await ann.start('boxed');
  const restore = await withhold(ann, 'in-browser|InviteDialog');
  await ann.button('Menu').click();
  await ann.button('Invite').click();
  await expect(ann.text('Sharing didn’t load')).toBeVisible();
  await ann.closeDialog();
  await ann.turns(500);
  await ann.expectTotals(500, 0);
  await ann.button('Menu').click();
  await ann.button('Invite').click();
  await expect(ann.text('Sharing didn’t load')).toBeVisible();
  await restore();
  await ann.button('Try again').click();
  await expect(ann.page.getByTestId('live-code')).toBeVisible();
  // Its own styles came with it.
  await expect(ann.page.locator('dialog section:has(li)')).toHaveCSS('gap', '8px');
});

for (const [part, message] of [
  ['WatchScreen', 'The scoreboard didn’t load'],
  ['RoomNotices', 'you won’t see messages from the other phones'],
  ['in-browser', 'this phone is out of touch with the others'],
])
  test(`a watcher’s ${part}`, async ({ newPhone }) => {
    const ann = await newPhone();
    const { link } = await ann.host();
    const bo = await (await newPhone()).join(link);
    await bo.saved();
    const restore = await withhold(bo, part);
    await bo.page.reload();
    await expect(bo.text(message)).toBeVisible();
    await restore();
    await bo.button('Try again').click();
    await ann.turns(500);
    await bo.expectTotals(500, 0);
    await expect(bo.button('Try again')).toHaveCount(0);
  });

test('an event’s table bar, and the events in History', async ({ newPhone }) => {
  const desk = await newPhone();
  const organizer = await new Organizer(desk).start(4);
  const phone = await scan(await newPhone(), await organizer.card(0));
  await withhold(phone, 'CardGame');
  await phone.page.reload();
  await expect(phone.text('scores aren’t reaching the organizer')).toBeVisible();

  const restore = await withhold(desk, 'EventList');
  await desk.history();
  await expect(desk.text('their list didn’t load')).toBeVisible();
  await restore();
  await desk.button('Try again').click();
  await expect(desk.page.locator('a[href*="event?id="]').first()).toBeVisible();
});

test('a browser that remembers a failed import is reloaded, but only once the host answers', async ({
  newPhone,
}) => {
  const desk = await newPhone();
  await new Organizer(desk).start(4);
  await desk.page.route(/EventList/, (route) => route.abort());
  const restoreHost = await withhold(desk, 'nothing');
  await desk.history();
  await desk.page.evaluate(() => (window.isFirstLoad = true));
  await Promise.all([
    desk.page.waitForEvent('requestfailed', (request) => request.url().endsWith('version.json')),
    desk.button('Try again').click(),
  ]);
  expect(await desk.page.evaluate(() => window.isFirstLoad)).toBe(true);
  await restoreHost();
  await Promise.all([desk.page.waitForEvent('load'), desk.button('Try again').click()]);
});
