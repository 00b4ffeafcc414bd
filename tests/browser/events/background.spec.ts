import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { cardSigner } from '$lib/events/cards';
import { unpackCard } from '$lib/events/formats/links';
import { secretsOf } from '$lib/relay/code-hashes';
import { newSecretKey, signerOf } from '$lib/relay/signer';
import { freePort } from '../../../scripts/free-port.js';
import { reportFor } from '../../unit/events/evening';
import { value } from '../../unit/support/table';
import { expect, test } from '../sharing/phones';
import { Program } from '../sharing/program';
import { Table } from '../support/table';
import { headlessChannel } from './headless';
import { Organizer, expectStandings } from './organizer';

/** A browser that Playwright launches never throttles a tab. This one does, after a minute. */
async function throttlingChromium(executable, folder) {
  mkdirSync(folder, { recursive: true });
  const port = await freePort();
  const flags = [
    '--headless',
    '--no-sandbox',
    '--no-first-run',
    '--disable-background-networking',
    `--user-data-dir=${folder}`,
    `--remote-debugging-port=${port}`,
  ];
  const program = new Program(
    executable ?? chromium.executablePath(),
    [...flags, 'about:blank'],
    /DevTools listening/,
  );
  await program.start();
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
  return { program, browser, context: browser.contexts()[0] };
}

test('tables and boards keep an organizer whose tab is in the background', async ({
  newPhone,
  site,
  launchOptions,
}, { outputDir }) => {
  test.setTimeout(240_000);
  const { program, browser, context } = await throttlingChromium(
    launchOptions.executablePath,
    outputDir,
  );
  try {
    const [page] = context.pages();
    const desk = await new Organizer(new Table(page, site.home)).start(4);
    await expect(desk.table.text('phones can report')).toBeVisible();
    const card = value(unpackCard(await desk.card(0)));
    const board = await newPhone();
    await board.page.goto(`${site.home}event/board#${card.code}`);
    await expect(board.text('Who are you?')).toBeVisible();
    await page.evaluate(() => setInterval(() => (window.tickedAt = Date.now()), 200));
    await (await context.newPage()).bringToFront();

    const secrets = secretsOf(card.code);
    const heard = [];
    const table = await headlessChannel(
      site,
      'tables',
      cardSigner(card.secret),
      secrets,
      (_, status) => heard.push(status),
    );
    let answers = 0;
    const strangers = await Promise.all(
      Array.from({ length: 50 }, () =>
        headlessChannel(
          site,
          'tables',
          signerOf(newSecretKey()),
          secrets,
          (_, { receipt }) => (answers += Number(Boolean(receipt))),
        ),
      ),
    );
    // Only a page whose own timer has stopped proves anything.
    await expect
      .poll(() => page.evaluate(() => Date.now() - window.tickedAt), { timeout: 120_000 })
      .toBeGreaterThan(5000);
    const since = Date.now();
    // As when a whole hall reports at once, the answers have to wait their turn under the relay's rate.
    for (const stranger of strangers)
      stranger.send(card.organizer, { kind: 'claim', draw: card.draw, table: 0, report: null });
    await expect.poll(() => answers).toBe(strangers.length);
    for (const count of [1, 2, 3]) {
      const report = reportFor(card, [500 * count, 0, 0, 0], { count, isOver: false });
      table.send(card.organizer, { kind: 'claim', draw: card.draw, table: 0, report });
      await expectStandings(board.page, { [card.players[0].name]: 500 * count });
    }
    // The page's own timers still run once a minute, which could give one of these but not two in turn.
    const beats = () => heard.filter(({ now, receipt }) => now > since && !receipt);
    await expect.poll(() => beats().length).toBeGreaterThan(1);
    for (const each of [table, ...strangers]) each.close();
  } finally {
    await browser.close();
    await program.kill();
  }
});
