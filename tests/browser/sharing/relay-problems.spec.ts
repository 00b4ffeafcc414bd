import { unpackCard } from '$lib/events/formats/links';
import { value } from '../../unit/support/table';
import { Organizer, scan } from '../events/organizer';
import { expect, test } from './phones';

test.setTimeout(120_000);

test.describe('with two relays that do not hear each other', () => {
  test.use({ broker: 'independent' });

  test('phones meet on whichever they can both reach, and a tap counts once', async ({
    newPhone,
    site,
  }) => {
    const ann = await newPhone();
    const { link } = await ann.host();
    const guests = [];
    for (const url of site.urls) {
      const guest = await newPhone();
      await guest.page.routeWebSocket(url, (socket) => socket.close());
      guests.push(await guest.join(link));
    }
    const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
    await bo.turns(500);
    for (const phone of [ann, bo, ...guests]) await phone.expectTotals(500, 0);
    await site.nodes[0].kill();
    await bo.turns(600);
    for (const phone of [ann, guests[0]]) await phone.expectTotals(500, 600);
  });
});

test.describe('with a relay that refuses the login', () => {
  test.use({ broker: 'locked' });

  test('the phone says so, and tries again only after a minute', async ({ newPhone, site }) => {
    const ann = await newPhone();
    await ann.page.clock.install();
    let tries = 0;
    ann.page.on('websocket', () => (tries += 1));
    await ann.start('boxed');
    const { link } = await ann.invite();
    await expect(ann.text('refused this site’s login')).toBeVisible();
    await ann.page.clock.runFor(20_000);
    const bo = await newPhone();
    await bo.page.goto(link);
    await expect(bo.text('refused this site’s login')).toBeVisible();
    expect(tries).toBe(1);
    site.nodes[0].isLocked = false;
    await ann.page.clock.runFor(40_000);
    await ann.expectLive();
  });
});

test.describe('when a site is given a relay after the app was stored', () => {
  test.use({ broker: 'independent' });

  test('one reload is enough', async ({ newPhone, site }) => {
    await site.restartWith([]);
    const ann = await newPhone({ serviceWorkers: 'allow' });
    await ann.start('boxed');
    await ann.page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.restartWith(site.urls);
    await ann.button('Menu').click();
    await ann.button('Invite').click();
    await Promise.all([ann.page.waitForEvent('load'), ann.button('Reload').click()]);
    await ann.invite();
    await ann.expectLive();
  });

  test('no reload is offered if the site’s own pages forbid it', async ({ newPhone, site }) => {
    await site.restartWith([]);
    const ann = await newPhone();
    await ann.page.route('**/relay.json', (route) =>
      route.fulfill({ json: { relays: site.urls, addresses: null } }),
    );
    await ann.start('boxed');
    await ann.button('Menu').click();
    await ann.button('Invite').click();
    await expect(ann.text('build it again with RELAY_URL')).toBeVisible();
    await expect(ann.button('Reload')).toHaveCount(0);
  });
});

test('a code is made in a worker, and Invite can try again if that did not load', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  await ann.page.context().route('**/hash-worker*', (route) => route.abort(), { times: 1 });
  await ann.start('boxed');
  await ann.button('Menu').click();
  await ann.button('Invite').click();
  await ann.button('Try again').click();
  await expect(ann.page.getByTestId('live-code')).toBeVisible();
});

test.describe('an event whose relay refuses the login', () => {
  test.use({ broker: 'locked' });

  test('says so to the organizer, a table and a board', async ({ newPhone }) => {
    const laptop = await newPhone();
    const organizer = await new Organizer(laptop).start(4);
    const card = await organizer.card(0);
    const phone = await scan(await newPhone(), card);
    const board = await newPhone();
    await board.page.goto(`${board.home}event/board#${value(unpackCard(card)).code}`);
    for (const screen of [laptop, phone, board])
      await expect(screen.text('refused this site’s login')).toBeVisible();
  });
});
