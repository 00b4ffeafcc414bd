import { readFileSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { concernsOf } from '$lib/events/attention';
import { unpackCard, unpackResult } from '$lib/events/formats/links';
import { EVENT_FORMAT } from '$lib/events/record';
import { judgeClaim } from '$lib/events/reports';
import { eventStandings } from '$lib/events/standings';
import { unpackGame } from '$lib/formats/links/game-link';
import { openPage, wipeDevice } from '../storage/device';
import { NOW, start, totals, value } from '../support/table';
import { Evening, reportFor } from './evening';

const frozen = (name) => readFileSync(`tests/frozen/${name}`, 'utf8');

async function openEventsPage() {
  const page = await openPage();
  const { mergeEvents } = await import('$lib/events/store/import');
  return {
    ...page,
    importEvents: async (eventFacts, games = []) =>
      (await page.importBackup({ games, eventFacts }, { mergeEvents })).events,
    ...(await import('$lib/events/store/open-event.svelte')),
    ...(await import('$lib/events/store/held-cards')),
    ...(await import('$lib/storage/library/event-facts')),
  };
}

beforeEach(wipeDevice);

test('an event of format 1 opens whole, with its card, its result link and its sheet', async () => {
  const page = await openEventsPage();
  const { eventFacts } = value(await page.readBackup(new Blob([frozen('event-1.json')])));
  expect(await page.importEvents(eventFacts)).toEqual(['added']);
  const [{ opened }] = await (await openEventsPage()).allEvents();
  const { state } = value(opened);
  expect(state).toMatchObject({ isOver: true, corrections: [{ before: 100, after: 150 }] });
  expect(eventStandings(state).map(({ rank, total }) => [rank, total])).toEqual([
    [1, 400],
    [2, 3000],
    [3, 300],
    [4, 500],
    [5, 200],
    [6, 150],
    [7, 0],
  ]);
  expect(eventStandings(state)[0].name).toBe('李小龍');

  const [table] = state.games[0].tables;
  const card = value(unpackCard(frozen('event-card-1.txt')));
  expect([card.rules, card.players.map(({ id }) => id)]).toEqual([
    state.settings.rules,
    table.seats,
  ]);
  const { from, claim } = value(unpackResult(frozen('event-result-1.txt')));
  expect(judgeClaim(state, from, claim)).toEqual({ refusal: null, change: null });
  expect(totals(value(await unpackGame(table.accepted.sheet)))).toEqual([3000, 500, 0]);
});

test.each([1, 2])('a phone’s card of format %i is held for two days', async (format) => {
  const { heldCards } = await openEventsPage();
  Object.assign(localStorage, JSON.parse(frozen(`event-held-card-${format}.json`)));
  expect(await heldCards(NOW)).toMatchObject([
    { gameId: 'phone1', delivery: { report: { isOver: true } } },
  ]);
  expect([await heldCards(NOW + 49 * 3_600_000), Object.keys(localStorage)]).toEqual([[], []]);
});

test('an import extends an event, never shortens it, and keeps a copy that went another way', async () => {
  const page = await openEventsPage();
  const evening = new Evening(4);
  const opening = [...evening.facts];
  evening.type(0, [500, 600]);
  const otherWay = [...opening, { ...evening.facts.at(-1), id: 'other', total: 900 }];
  const merges = [];
  for (const facts of [opening, evening.facts, opening, otherWay, otherWay])
    merges.push(...(await page.importEvents(facts)));
  expect(merges).toEqual(['added', 'extended', 'unchanged', 'copied', 'unchanged']);
  const leads = (await page.allEvents()).map(
    ({ opened }) => eventStandings(value(opened).state)[0].total,
  );
  expect(leads).toEqual([900, 600]);
});

test('an event that is damaged or too new is left out whole', async () => {
  const page = await openEventsPage();
  const { facts } = new Evening(4);
  for (const found of [
    facts.with(2, { ...facts[2], name: 7 }),
    facts.with(0, { ...facts[0], format: EVENT_FORMAT + 1 }),
    facts.slice(1),
  ])
    expect(await page.importEvents(found)).toEqual(['unreadable']);
  expect(await page.allEvents()).toEqual([]);
});

test('an event of format 2 opens whole, with all that was put right in it', async () => {
  const page = await openEventsPage();
  const { eventFacts } = value(await page.readBackup(new Blob([frozen('event-2.json')])));
  expect(await page.importEvents(eventFacts)).toEqual(['added']);
  const [{ state }] = await page.readableEvents();
  expect([state.isOver, state.settings.games, concernsOf(state)]).toEqual([true, 1, []]);
  expect(eventStandings(state).map(({ name, total }) => `${name} ${total}`)).toEqual([
    'Zed Moss 2500',
    'P7 3000',
    'P1 4000',
    'Yan 9000',
    'P5 2000',
    'P6 800',
    'P3 700',
    'P2 600',
    'P4 500',
  ]);
});

test('an event with too many people is left out', async () => {
  const page = await openEventsPage();
  expect(await page.importEvents(new Evening(200, { games: 1 }).facts)).toEqual(['added']);
  const { facts } = new Evening(200, { games: 1 });
  facts.push({ ...facts[1], id: 'more', person: 'more' });
  expect(await page.importEvents(facts)).toEqual(['tooLarge']);
});

test('importing and listing ten times the events reads no more than ten times the rows', async () => {
  const rowsReadFor = async (count) => {
    await wipeDevice();
    const page = await openEventsPage();
    const facts = Array.from({ length: count }, () => new Evening(4, { games: 1 }).facts).flat();
    let rows = 0;
    const { query } = await import('$lib/storage/database/database');
    await query(async ({ eventFacts }) => eventFacts.hook('reading', (row) => (rows++, row)));
    await page.importEvents(facts);
    await page.importEvents(facts);
    for (const event of await page.readableEvents()) await event.sync();
    return rows;
  };
  const few = await rowsReadFor(5);
  expect(few).toBeGreaterThan(0);
  expect(await rowsReadFor(50)).toBeLessThanOrEqual(10 * few);
});

test('an erased event stores nothing more from a page that still has it open', async () => {
  const evening = new Evening(4);
  const page = await openEventsPage();
  await page.importEvents(evening.facts);
  const open = value(await (await openEventsPage()).openEvent(evening.state.id));
  await page.eraseEvent(evening.state.id);
  open.add({
    kind: 'report',
    draw: evening.game.draw,
    table: 0,
    report: reportFor(evening.card(0), [0, 0, 0, 0]),
  });
  await open.sync();
  expect([open.isErased, await page.storedFacts(evening.state.id)]).toEqual([true, []]);
});

test('results that an earlier version stored for an erased event spoil no backup', async () => {
  const evening = new Evening(4);
  const card = evening.card(0);
  evening.claim(card, reportFor(card, [500, 0, 0, 0]));
  const leftover = evening.facts.at(-1);
  const page = await openEventsPage();
  const { transact } = await import('$lib/storage/database/database');
  await transact((db) => db.eventFacts.add({ ...leftover }));
  expect([await page.allFacts(), await page.importEvents([leftover])]).toEqual([[], []]);
  expect(await page.importEvents([leftover, ...evening.facts])).toEqual(['added']);
  expect(await page.allFacts()).toEqual(evening.facts);
});

test('an import that fails at its events leaves none of its games behind', async () => {
  const page = await openEventsPage();
  const { add } = IDBObjectStore.prototype;
  const failing = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (...row) {
    if (this.name === 'eventFacts') throw new DOMException('Full', 'QuotaExceededError');
    return add.apply(this, row);
  });
  onTestFinished(() => failing.mockRestore());
  await expect(page.importEvents(new Evening(4).facts, [start()])).rejects.toThrow('Full');
  expect([(await page.allGames()).games, await page.allEvents()]).toEqual([[], []]);
});

test('two tabs add to one event, and both end with all of it', async () => {
  const evening = new Evening(4);
  await (await openEventsPage()).importEvents(evening.facts);
  const { draw, tables } = evening.game;
  const tabs = [];
  while (tabs.length < 2)
    tabs.push(value(await (await openEventsPage()).openEvent(evening.state.id)));
  tabs.forEach((tab, seat) =>
    tab.add({
      kind: 'total',
      draw,
      table: 0,
      person: tables[0].seats[seat],
      total: 500 + 100 * seat,
    }),
  );
  for (const tab of [...tabs, ...tabs]) await tab.sync();
  for (const { state } of tabs)
    expect(eventStandings(state).map(({ total }) => total)).toEqual([600, 500, 0, 0]);
});
