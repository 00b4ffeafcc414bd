import { cardSigner } from '$lib/events/cards';
import { drawGame } from '$lib/events/draw/draw';
import { tableSizes } from '$lib/events/draw/tables';
import { unpackCard } from '$lib/events/formats/links';
import { TICK_MS } from '$lib/events/protocol/sender';
import { Reporter } from '$lib/events/protocol/reporter';
import { secretsOf } from '$lib/relay/code-hashes';
import { headlessChannel } from '../browser/events/headless';
import { Organizer } from '../browser/events/organizer';
import { expect, test } from '../browser/sharing/phones';
import { backupOf } from '../browser/support/table';
import { seeded } from '../unit/advice/table';
import { Evening, reportFor } from '../unit/events/evening';
import { value } from '../unit/support/table';
import { timed } from './measures';
import { percentile, report } from './report';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed + 1);
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const pairs = (count) => (count * (count - 1)) / 2;
const sum = (figures) => figures.reduce((total, each) => total + each, 0);

/** There are only so many pairs, and a table with more seats than there are tables must reunite some. */
function leastRepeats(people, games) {
  const sizes = tableSizes(people, 4);
  const reunited = sizes.map((size) => Math.max(0, size - sizes.length));
  return Math.max(0, games * sum(sizes.map(pairs)) - pairs(people), (games - 1) * sum(reunited));
}

test('repeated meetings in the mixing draw', () => {
  for (const [people, games] of [
    [16, 5],
    [24, 5],
    [32, 6],
    [8, 3],
    [12, 3],
    [12, 5],
    [16, 6],
    [20, 5],
  ]) {
    const least = leastRepeats(people, games);
    const seeds = least === 0 ? SEEDS : SEEDS.slice(0, 3);
    const repeats = seeds.map((seed) => new Evening(people, { games }, { seed }).drawAll().repeats);
    const name = `Most repeats in ${seeds.length} draws of ${people} over ${games} games, of at least ${least}`;
    report(name, Math.max(...repeats), 'meetings', people % 8 === 0 && least === 0 ? 0 : undefined);
  }
});

test('the time for a draw', () => {
  for (const [people, games, size] of [
    [200, 6, 4],
    [200, 12, 8],
    [199, 12, 4],
    [24, 12, 8],
  ]) {
    const { state } = new Evening(people, { games, size });
    const slowest = Math.max(
      ...SEEDS.slice(0, 5).map((seed) => timed(() => drawGame(state, 1, seeded(seed)))),
    );
    report(`A draw of ${people} over ${games} games at tables of ${size}`, slowest, 'ms', 1000);
  }
});

/** Notes when each total is first painted on the board. Every bank below makes a new highest one. */
function timeLeads() {
  window.leads = [];
  new MutationObserver(() =>
    requestAnimationFrame(() => {
      const textContent = document.querySelector('[data-testid=standing-total]')?.textContent ?? '';
      window.leads.push({ total: Number(textContent.replaceAll(',', '')), at: Date.now() });
    }),
  ).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test('a bank reaches the board with fifty tables reporting', async ({ newPhone, site }) => {
  const organizer = await newPhone(LAPTOP);
  const names = Array.from({ length: 200 }, (_, index) => `Guest ${index + 1}`);
  await organizer.page.goto(`${site.home}event/new?players=${names}&rules=farkel`);
  await organizer.button('Start event').click();
  const desk = new Organizer(organizer);
  await expect(desk.tables).toHaveCount(50);
  const links = await organizer
    .link('Score this table')
    .evaluateAll((all) => all.map(({ href }) => href));
  const cards = links.map((link) => value(unpackCard(link)));
  // On a phone the board has all 200 rows, so no bank is on a page that is not showing.
  const board = await newPhone();
  await board.page.goto(`${site.home}event/board#${cards[0].code}`);
  await expect(board.text('Who are you?')).toBeVisible();
  await board.page.evaluate(timeLeads);

  const secrets = secretsOf(cards[0].code);
  const tables = [];
  for (const card of cards) {
    const table = { card, totals: [0, 0, 0, 0], count: 0 };
    const onmessage = (from, message) => table.reporter?.receive(from, message, Date.now());
    table.line = await headlessChannel(site, 'tables', cardSigner(card.secret), secrets, onmessage);
    table.reporter = new Reporter(card, table.line);
    tables.push(table);
  }
  const ticking = setInterval(
    () => tables.forEach(({ reporter }) => reporter.tick(Date.now())),
    TICK_MS,
  );
  const offer = (table, isOver) =>
    table.reporter.offer(
      reportFor(table.card, table.totals, { count: ++table.count, isOver }),
      Date.now(),
    );

  // Each table banks every ten seconds, which is about three times as fast as people play.
  const banks = [];
  for (let bank = 0; bank < 200; bank++) {
    const table = tables[bank % 50];
    const total = 50 * (bank + 1);
    table.totals[Math.floor(bank / 50)] = total;
    banks.push({ total, at: Date.now() });
    offer(table, false);
    await board.page.waitForTimeout(200);
  }
  for (const table of tables) offer(table, true);
  await expect(organizer.text('50 of 50 tables in')).toBeVisible();
  clearInterval(ticking);
  for (const { line } of tables) line.close();

  const shown = await board.page.getByTestId('standing-total').allInnerTexts();
  const leads = await board.page.evaluate(() => window.leads);
  const delays = banks.map(({ total, at }) => leads.find((lead) => lead.total >= total).at - at);
  report('From a bank to the board, median', percentile(delays, 0.5), 'ms');
  report('From a bank to the board, 95th percentile', percentile(delays, 0.95), 'ms', 1000);
  report(
    'Banks lost',
    banks.filter(({ total }) => !shown.includes(total.toLocaleString('en'))).length,
    'banks',
    0,
  );
});

test('the organizer’s page in the last game, against the first', async ({ newPhone }) => {
  const pages = [];
  for (const played of [0, 11]) {
    const evening = new Evening(200, { games: 12 });
    for (let game = 0; game < played; game++) {
      evening.typeAll((number) => 50 * ((number * (game + 7)) % 211));
      evening.next();
    }
    const organizer = await newPhone(LAPTOP);
    await organizer.page.goto(`${organizer.home}history`);
    await organizer.importFile(
      JSON.stringify({ ...JSON.parse(backupOf([])), eventFacts: evening.facts }),
    );
    await organizer.link('Open the event').click();
    await expect(organizer.page.getByTestId('event-table')).toHaveCount(50);
    pages.push(organizer.page);
  }
  const times = [[], []];
  for (let seat = 0; seat < 40; seat++)
    for (const [index, page] of pages.entries()) {
      const field = page.locator('input[data-total]').nth(seat);
      await field.fill(String(50 * (seat + 20)));
      times[index].push(
        await field.evaluate(async (input) => {
          const start = performance.now();
          input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          return performance.now() - start;
        }),
      );
    }
  const [first, last] = times.map((each) => percentile(each, 0.5));
  report('From Enter to paint in game 1 of 12, 200 people', first, 'ms');
  report('The same in game 12', last, 'ms');
  report('The last game over the first', last / first, 'times', 1.3);
});
