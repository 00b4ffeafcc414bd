// Each test imitates what WebKit's sources and bug reports say that an iPhone does.
import { asSafari, iphone, mac, suspendAudio } from '../support/apple';
import { PLAIN_HTTP } from '../support/table';
import { expect, refuseByNumber, test } from './phones';

test.use(PLAIN_HTTP);
test.setTimeout(120_000);

for (const [app, userAgent, standalone, isTold] of [
  ['a home-screen app on iOS 18.3', iphone('18.3'), true, true],
  ['a home-screen app on iPadOS 17.6', mac('17.6'), true, true],
  ['a home-screen app on iOS 18.4', iphone('18.4'), true, false],
  ['Safari on iOS 18.3', iphone('18.3'), false, false],
]) {
  test(`a scorekeeper in ${app} is ${isTold ? '' : 'not '}told that the screen will sleep`, async ({
    newPhone,
  }) => {
    const ann = await newPhone();
    await asSafari(ann.page, { userAgent, standalone });
    await ann.start('boxed');
    await ann.invite();
    await expect(ann.text('can’t keep this screen on')).toBeVisible({ visible: isTold });
  });
}

test('any tap wakes the chime after a reload or a sleep, and the screen says whose turn it is too', async ({
  newPhone,
}) => {
  const [ann, bo] = [await newPhone(), await newPhone()];
  const { link } = await ann.host();
  await bo.page.addInitScript(suspendAudio);
  await (await bo.join(link)).beAllowedBy(ann);
  await bo.button('Menu').click();
  await bo.button('Invite').click();
  await bo.page.getByLabel('Whose phone is this?').selectOption('Bo');
  await bo.page.getByLabel('Buzz on my turn').check();
  await bo.closeDialog();
  await bo.page.reload();
  await bo.expectLive();

  for (const chimes of [1, 2]) {
    await bo.status.click();
    await ann.turns(500);
    await expect(bo.status).toHaveText('Your turn');
    await expect.poll(() => bo.page.evaluate(() => window.notes)).toBe(4 * chimes);
    await ann.turns('F');
    await bo.expectLive();
    await bo.page.evaluate(() => window.sleep());
  }
});

test.describe('when Safari refuses a WebSocket to an IP address', () => {
  test('the invitation and the guest’s screen offer the .local name', async ({
    newPhone,
    site,
  }) => {
    const [ann, bo] = [await newPhone(), await newPhone()];
    const addresses = await refuseByNumber(site, ann, bo);
    ann.home = addresses[0];
    await ann.start('boxed');
    const { link } = await ann.invite();
    await expect(ann.text(`try ${addresses[1]}join`)).toBeVisible();

    await bo.page.goto(link);
    await bo.link('Try at laptop.test.local').click();
    await bo.expectLive();
  });
});
