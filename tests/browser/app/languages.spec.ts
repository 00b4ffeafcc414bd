import { simulate } from '../../unit/support/simulate';
import { checkForUpdate, startStaticHost, untilInstalled } from '../support/static-host';
import { Table, expect, test } from '../support/table';
import { speakerOf } from '../support/words';

const [de, fr, es, pl] = ['de', 'fr', 'es', 'pl'].map(speakerOf);

// Most of these are about which language is stored for offline use.
test.use({ serviceWorkers: 'allow' });

const expectLanguage = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

/** The languages whose words the page or its service worker have asked for. */
function watchWords(context) {
  const asked = new Set();
  context.on('request', (request) => {
    const [, tag] = /\/chunks\/([a-z]{2}(?:-XA)?)\./.exec(request.url()) ?? [];
    if (tag) asked.add(tag);
  });
  return () => [...asked];
}

for (const [locale, tag] of [
  ['de-AT', 'de'],
  ['es-MX', 'es'],
  ['ja-JP', 'en'],
]) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });

    test(`gets ${tag}, fetches no other language, and has it offline`, async ({
      page,
      context,
    }) => {
      const asked = watchWords(context);
      const say = speakerOf(tag);
      const host = await startStaticHost('/games/farkle');
      await page.goto(`${host.url}new/`);
      await expectLanguage(page, tag);
      await untilInstalled(page);
      await host.stop();

      await page.goto(`${host.url}rules`);
      await expect(new Table(page).text(say('card.whatScores'))).toBeVisible();
      expect(asked()).toEqual([tag]);
    });
  });
}

test('an address chooses the language for this browser, and is otherwise kept', async ({
  table,
  page,
  context,
}) => {
  const asked = watchWords(context);
  await page.goto('/referee?rules=boxed&with=target:5000&lang=PL&dice=222566#here');
  await expectLanguage(page, 'pl');
  await expect(page.getByTestId('verdict')).toContainText('250');
  await expect(page).toHaveURL('/referee?rules=boxed&with=target:5000&dice=222566#here');

  await page.goto('/');
  await expect(table.link(pl('home.newGame'))).toBeVisible();
  await untilInstalled(page);
  expect(asked()).toEqual(['pl']);
  const manifest = await page.locator('link[rel=manifest]').evaluate(({ href }) => href);
  expect(await (await page.request.get(manifest)).json()).toMatchObject({
    lang: 'pl',
    shortcuts: [
      { name: pl('home.newGame') },
      { name: pl('referee.title') },
      { name: pl('home.place.join') },
      { name: pl('home.place.history') },
    ],
  });
});

test('an unknown language is named, and changes nothing', async ({ table, page }) => {
  await page.goto('/?lang=<b>xx');
  await expect(table.text('The app doesn’t speak “<b>xx”. It speaks German')).toBeVisible();
  await expectLanguage(page, 'en');
});

test(
  'the language changes in mid-turn, with the same keys',
  { tag: '@main' },
  async ({ table, page }) => {
    await table.start('joey-bernie');
    await table.keys('P12500B 15');
    await table.settings();
    await table.link('Language').click();
    await table.button('Deutsch').click();

    await expect(table.text(de('pad.turnOf', { name: 'Bo' }))).toBeVisible();
    await expect(page.getByTestId('standing-total')).toHaveText(['12.500', '0']);
    await table.keys('555B');
    await expect(page.getByTestId('result')).toHaveText(
      de('game.result', { names: 'Ann', count: 1, isShared: false, total: 12_500 }),
    );
  },
);

test('a language stays through an update, and one that cannot be fetched gives way', async ({
  page,
}) => {
  const host = await startStaticHost();
  const table = new Table(page, host.url);
  await page.goto(`${host.url}?lang=fr`);
  await untilInstalled(page);
  host.publishNewVersion();
  await checkForUpdate(page);
  await host.stop();
  await Promise.all([page.waitForEvent('load'), table.button(fr('shell.updateNow')).click()]);
  await expect(table.link(fr('home.newGame'))).toBeVisible();

  await table.link(fr('home.language')).click();
  await table.button('Polski').click();
  await expect(table.text(fr('languages.notLoaded', { language: 'Polonais' }))).toBeVisible();
  await expectLanguage(page, 'fr');
  await table.link(fr('home.place.rules')).click();
  await expect(table.text(fr('card.whatScores'))).toBeVisible();
});

test('a language chosen later is stored too', async ({ page }) => {
  const host = await startStaticHost();
  await page.goto(host.url);
  await untilInstalled(page);
  await page.goto(`${host.url}?lang=es`);
  const waiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.scriptURL);
  await expect.poll(waiting).toContain('lang=es');
  await expect(page.getByText(es('shell.updateReady'))).toBeHidden();
  await host.stop();

  await page.goto(`${host.url}rules`);
  await expect(new Table(page).text(es('card.whatScores'))).toBeVisible();
});

test.describe('in German on an English device', () => {
  test.use({ language: 'de', timezoneId: 'UTC', serviceWorkers: 'block' });

  test('dates, the chat text and the spreadsheet follow', async ({ table, page }) => {
    await table.load(simulate({ seed: 5, names: ['Ann', 'Bo'] }));
    await expect(page.getByTestId('history-game')).toContainText(/\d\d\.10\.2026, \d\d:\d\d/);

    await page.goto('/share?id=game5');
    await expect(page.getByLabel(de('send.text.label'))).toHaveValue(/1\. \w+:? 1\d\.\d{3}/);
    const csv = await table.download(de('share.spreadsheet'));
    expect(csv).toContain(
      `"${de('scoresheet.round')}";"${de('scoresheet.turnOf', { name: 'Ann' })}"`,
    );
  });

  test('a figure is typed as it is written, and the rule card shows it so', async ({
    table,
    page,
  }) => {
    await page.goto('/editor');
    await page.getByRole('textbox', { name: de('editor.figure.target.label') }).fill('12.500');
    await table.text(de('editor.seeCard')).click();
    await expect(table.text(de('card.step.target', { target: 12_500 }))).toBeVisible();
  });

  test('the voice speaks German', async ({ table, page }) => {
    await page.addInitScript(() => {
      localStorage.setItem('farkle:voice', 'true');
      speechSynthesis.speak = ({ lang, text }) => (window.heard = `${lang} ${text}`);
    });
    await page.goto('/new?rules=farkel&players=Ann,Bo');
    await table.button(de('setup.start')).click();
    await table.keys('P1500B');
    const call = de('voice.bank', { name: 'Ann', points: 1500, total: 1500 });
    await expect.poll(() => page.evaluate(() => window.heard)).toContain(`de-DE ${call}`);
  });

  test('a browser that is too old is told so in German', async ({ table, page }) => {
    await page.addInitScript(() => delete window.DecompressionStream);
    await page.goto('/');
    await expect(table.text(de('page.oldBrowser'))).toBeVisible();
    await expect(table.text(fr('page.oldBrowser'))).toBeHidden();
  });

  test('one that cannot even start the app is told so in every language', async ({
    table,
    page,
  }) => {
    await page.addInitScript(() => delete window.DecompressionStream);
    await page.route('**/entry/start.*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'export function start() {}' }),
    );
    await page.goto('/');
    for (const say of [speakerOf('en'), de, fr, es, pl])
      await expect(table.text(say('page.oldBrowser'))).toBeVisible();
  });
});

test('Polish counts take their three forms', async ({ table, page }) => {
  await page.goto('/new?rules=farkel&players=Ann,Bo&lang=pl');
  await table.button(pl('setup.start')).click();
  for (const [keys, left] of [
    ['1', 'zostało 5 kości'],
    ['15', 'zostały 3 kości'],
    ['R15', 'została 1 kość'],
  ]) {
    await table.keys(keys);
    await expect(table.text(left)).toBeVisible();
  }
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says so in every language', async ({ page }) => {
    await page.goto('/');
    const warnings = await page.locator('body').innerText();
    for (const say of [speakerOf('en'), de, fr, es, pl])
      expect(warnings).toContain(say('page.noScript'));
  });
});
