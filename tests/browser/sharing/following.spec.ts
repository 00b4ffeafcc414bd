import { EIGHT, simulate } from '../../unit/support/simulate';
import { PRESETS } from '$lib/rules/presets';
import { turnLines } from '$lib/game/replay/state';
import { expect, Phone, test } from './phones';

test.setTimeout(120_000);

const TELEVISION = { viewport: { width: 1280, height: 720 }, hasTouch: false };

async function typeCode(phone, code) {
  await phone.page.getByLabel('Code').fill(code);
  await phone.button('Join').click();
}

test('phones at one table each use their own language', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await newPhone({ locale: 'de-DE' });
  await bo.page.goto(link);
  await ann.turns(1500);
  await ann.expectTotals(1500, 0);
  await expect(bo.page.getByTestId('standing-total')).toHaveText(['1.500', '0']);
  await expect(bo.text('Bo ist dran')).toBeVisible();
});

test(
  'a television types the code, and follows through a rematch until the sharing ends',
  { tag: '@main' },
  async ({ newPhone }) => {
    const ann = await newPhone();
    const { link, code } = await ann.host();
    const tv = await newPhone(TELEVISION);
    await tv.page.goto(tv.home);
    await tv.link('Join a game').click();
    await typeCode(tv, ` ${code.slice(0, 3)} ${code.slice(3, 7)}-${code.slice(7)}`.toLowerCase());
    await tv.expectLive();
    const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);

    await ann.turns(10_000, 'F');
    await expect(tv.page.getByTestId('result')).toContainText('Ann');
    await ann.button('Rematch').click();
    await tv.expectTotals(0, 0);
    await bo.expectTotals(0, 0);
    await bo.turns(10_000, 'F');
    await expect(tv.page.getByTestId('result')).toContainText('Bo');
    await bo.button('Rematch').click();
    for (const phone of [ann, bo, tv]) await phone.expectTotals(0, 0);

    expect((await ann.invite()).code).toBe(code);
    await ann.button('End the sharing').click();
    await expect(tv.text('The scorekeeper ended the sharing')).toBeVisible();
    await ann.turns(500);
    await ann.expectTotals(500, 0);
    await tv.expectTotals(0, 0);
    await tv.page.goto(`${tv.home}history`);
    await expect(tv.page.getByTestId('history-game')).toHaveCount(3);
    await tv.page.goto(link);
    await expect(tv.text('The sharing of that game has ended')).toBeVisible();
    await ann.page.reload();
    await expect(ann.status).toHaveCount(0);
    expect((await ann.invite()).code).not.toBe(code);
  },
);

test('phones come back by themselves after a reload, with taps that were waiting', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await newPhone()).letCut();
  await (await bo.join(link)).beAllowedBy(ann);
  await ann.page.reload();
  await ann.turns(500);
  await bo.expectTotals(500, 0);
  await bo.cut();
  await bo.turns(600);
  await bo.page.reload();
  await bo.expectTotals(500, 600);
  bo.mend();
  await ann.expectTotals(500, 600);
  // The link leads a phone that is there already back to its game, still allowed.
  await bo.join(link);
  await bo.turns(700);
  await ann.expectTotals(1200, 600);
});

test('another phone carries on, and the table chooses when the first comes back with other turns', async ({
  newPhone,
}) => {
  const ann = await (await newPhone()).letCut();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  await ann.turns(500);
  await bo.expectTotals(500, 0);
  await ann.cut();
  await ann.turns(600, 'F');
  await expect(bo.text('Can’t reach the scorekeeper’s phone')).toBeVisible();
  await bo.button('Become scorekeeper').click();
  await bo.button('OK').click();
  await bo.turns(650);
  ann.mend();

  await bo.button('Compare them').click();
  await expect(bo.text(/Only here: .*600/)).toBeVisible();
  await bo.button('Use the other phone’s').click();
  await expect(bo.text('The turns it’s missing are kept in a copy')).toBeVisible();
  for (const phone of [ann, bo]) await phone.expectTotals(500, 600);
  await expect(ann.page.getByText('a different version of the game')).toHaveCount(0);
  await ann.turns(700);
  await bo.expectTotals(500, 1300);
  await ann.saved();
  await expect(await ann.history()).toHaveCount(1);
  await bo.saved();
  await bo.page.reload();
  await bo.expectTotals(500, 1300);
  await bo.page.goto(`${bo.home}history`);
  await expect(bo.page.getByTestId('history-game')).toHaveCount(2);
  await expect(bo.page.getByTestId('history-game').filter({ hasText: '650' })).toHaveCount(1);
});

test('a game of a thousand turns arrives whole, and is in the history once', async ({
  newPhone,
}) => {
  const rules = { ...PRESETS['joey-bernie'], target: 100_000 };
  const game = simulate({
    rules,
    names: EIGHT,
    until: (state) => turnLines(state).length === 1000,
  });
  const ann = await newPhone();
  await ann.open(game);
  const { link } = await ann.invite();
  const bo = await newPhone();
  await bo.load({ ...game, entries: game.entries.slice(0, 10), draft: null });
  await bo.join(link);
  await bo.expectTotals(...(await ann.page.getByTestId('standing-total').allInnerTexts()));
  await bo.saved();
  await bo.page.goto(`${bo.home}history`);
  await expect(bo.page.getByTestId('history-game')).toHaveCount(1);
});

test('a phone that wakes with a dead connection is live again with no tap', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).letCut()).join(link);
  bo.deafen();
  await ann.turns(500);
  await expect(bo.text(/Last live \d+ seconds ago/)).toBeVisible();
  await bo.expectTotals(500, 0);
  await bo.expectLive();
});

test('the pad on an allowed phone guards against slips as the scorekeeper’s does', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host('Ann,Bo,Cy');
  await ann.settings();
  await ann.page.getByRole('radio', { name: 'On', exact: true }).check();
  await ann.page.getByLabel('Select the advised keep').check();
  await ann.closeDialog();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  await bo.tap('223346');
  await ann.expectUp('Bo');
  await bo.saved();
  await bo.tap('F');
  await bo.button('Already recorded').click();
  await bo.tap('155234');
  // Both screens have the advice, and only the one that entered the throw selects its keep.
  for (const phone of [ann, bo])
    await expect(phone.button('Keep 1,')).toHaveAttribute('aria-pressed', 'true');
  await ann.expectUp('Bo');
  await expect(ann.status).toHaveText('Live · from phone 2');
  await expect(bo.page.getByRole('alert')).toHaveCount(0);
});

test('a wrong code says what is wrong, and leaves the phone at its table', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await newPhone()).join(link);
  const { id } = bo;
  await bo.page.goto(`${bo.home}join#ABCDE`);
  await expect(bo.text('A code has 10 letters and digits, and this has 5')).toBeVisible();
  await typeCode(bo, 'ABCDEFGH0K');
  await expect(bo.text(/Codes never have “.?0.?” in them/)).toBeVisible();
  await typeCode(bo, 'ABCDEFGHJK');
  await expect(bo.text('Can’t find a game with this code')).toBeVisible();
  await ann.turns(500);
  await bo.page.goto(`${bo.home}game?id=${id}`);
  await bo.expectTotals(500, 0);
  await bo.expectLive();
});

test('a follower is buzzed on their turn only, and hears when a request is turned down', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await newPhone();
  await bo.page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => (window.buzzes += 1);
  });
  await bo.join(link);
  await bo.button('Menu').click();
  await bo.page.getByLabel('Whose phone is this?').selectOption('Bo');
  await bo.page.getByLabel('Buzz on my turn').check();
  await bo.closeDialog();
  await bo.page.evaluate(() => (window.buzzes = 0));
  await ann.turns(500);
  await expect(bo.text('Your turn')).toBeVisible();
  await ann.keys('15');
  await ann.keys('UU F');
  await bo.expectUp('Ann');
  expect(await bo.page.evaluate(() => window.buzzes)).toBe(1);

  await bo.button('Ask to keep score').click();
  await ann.button('Not now').click();
  await expect(bo.text('The scorekeeper said not now')).toBeVisible();
  await expect(bo.button('Ask to keep score')).toBeVisible();
});

test('two tabs of the scorekeeper’s browser take turns to lead', async ({ newPhone }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await newPhone()).join(link);
  const display = new Phone(await ann.page.context().newPage(), ann.home);
  await display.page.goto(`${ann.home}display?id=${ann.id}`);
  await display.expectTotals(0, 0);
  await ann.turns(10_000, 'F');
  for (const screen of [bo, display]) await expect(screen.page.getByTestId('result')).toBeVisible();
  await ann.button('Rematch').click();
  await ann.expectTotals(0, 0);
  await ann.turns(500);
  for (const screen of [bo, display]) await screen.expectTotals(0, 500);
  await ann.page.close();
  await (await (await newPhone()).join(link)).expectTotals(0, 500);
});

test('a tab that was left on the home screen leads with the game as it now is', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const home = await ann.page.context().newPage();
  await home.goto(ann.home);
  await expect(home.getByRole('link', { name: 'Continue' })).toBeVisible();
  await ann.turns(500, 600);
  await ann.saved();
  await ann.page.close();
  await (await (await newPhone()).join(link)).expectTotals(500, 600);
});

test('a phone with no storage still follows, and is told what a reload would lose', async ({
  newPhone,
}) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await newPhone();
  await bo.page.addInitScript(() => {
    delete window.indexedDB;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await bo.join(link);
  await expect(bo.text('reloading will take you out of the shared game')).toBeVisible();
  await (await bo.beAllowedBy(ann)).turns(500);
  await ann.expectTotals(500, 0);
  await ann.turns(600);
  for (const phone of [ann, bo]) await phone.expectTotals(500, 600);
});

test('without --host, Invite says how to let phones in, and until then nothing connects', async ({
  newPhone,
  site,
}) => {
  const ann = await newPhone();
  const connections = [];
  ann.page.on('websocket', (socket) => connections.push(socket.url()));
  ann.page.on(
    'request',
    (request) => request.url().includes('relay') && connections.push(request.url()),
  );
  await ann.start('boxed');
  await ann.turns(500, 'F');
  await ann.button('Menu').click();
  await ann.closeDialog();
  expect(connections).toEqual([]);
  const { link, code } = await ann.invite();
  expect(link).toBe(`${site.home}join#${code}`);
  await expect(ann.text('npm start -- --host')).toBeVisible();
});

test('with --host, the link has the computer’s address on the network', async ({ newPhone }) => {
  const ann = await newPhone();
  await ann.page.route('**/relay.json', (route) =>
    route.fulfill({ json: { relays: ['/mqtt'], addresses: ['http://192.168.1.7:4650/'] } }),
  );
  await ann.start('boxed');
  const { link, code } = await ann.invite();
  expect(link).toBe(`http://192.168.1.7:4650/join#${code}`);
  await expect(ann.text('Only this computer')).toHaveCount(0);
});

test('with no relay, Invite says so and offers the link and the display', async ({ newPhone }) => {
  const ann = await newPhone();
  await ann.page.route('**/relay.json', (route) => route.fulfill({ path: 'build/relay.json' }));
  await ann.start('boxed');
  await ann.button('Menu').click();
  await ann.button('Invite').click();
  await expect(ann.text('This site has no relay')).toBeVisible();
  const [opened] = await Promise.all([
    ann.page.context().waitForEvent('page'),
    ann.link('Show the scores in another window').click(),
  ]);
  const display = new Phone(opened);
  await display.expectTotals(0, 0);
  await ann.closeDialog();
  await ann.turns(10_000, 'F');
  await ann.button('Rematch').click();
  await ann.expectTotals(0, 0);
  await ann.turns(500);
  await display.expectTotals(0, 500);
});
