import { expect, test } from 'vitest';
import { familyOf } from '$lib/game/record/family';
import { replay } from '$lib/game/replay/replay';
import { parseTaps } from '$lib/game/turn/taps';
import { nextTap } from '../support/simulate';
import { attempt } from '../support/table';
import { sharedTable } from './browsers';

const SEEDS = Number(process.env.LIVE_SEEDS ?? 15);

const notesIn = ({ entries }) => entries.flatMap(({ note }) => note ?? []);
const withoutId = ({ id, ...game }) => game;

/**
 * People who do everything that the screens let them, and their own account of what they offered
 * to whom. Each ruling has a note that is like no other, so that it can be traced.
 */
class Evening {
  /** For each code, the games and notes that were shared under it. */
  offered = new Map();
  /** For each browser, the codes that it was given, and the games and notes that it made. */
  known = new Map();
  written = [];
  ended = new Set();
  done = new Set();

  constructor({ world, id, code }) {
    this.world = world;
    this.offered.set(code, new Set([id]));
    for (const browser of world.browsers) this.known.set(browser, new Set([code]));
  }

  pick(list) {
    return list[Math.floor(this.world.random() * list.length)];
  }

  /** One thing that a person, a phone or the network does. */
  async somethingHappens() {
    const browser = this.pick(this.world.browsers);
    browser.isAsleep = false;
    await browser.rooms.claim();
    const isAtTable = browser.view?.gameId && !browser.view.endReason;
    const weights = isAtTable
      ? {
          play: 12,
          correct: 8,
          rematch: 6,
          importCopy: 4,
          allow: 6,
          takeOver: 8,
          choose: 6,
          move: 5,
          sleep: 3,
          reload: 2,
          changeTab: 3,
          start: 2,
          remove: 1,
          invite: 0.5,
          leave: 0.5,
        }
      : { join: 8, correct: 2, start: 1, invite: 1, move: 1, reload: 1 };
    const name = this.pick(
      Object.entries(weights).flatMap(([each, weight]) => Array(2 * weight).fill(each)),
    );
    const before = browser.view;
    await this[name](browser);
    this.done.add(name).add(before?.endReason);
    // A scorekeeper who only moves on to another game leaves the table to anyone who took over.
    const endsIt = before?.role === 'keeper' && (name === 'leave' || name === 'remove');
    if (endsIt && !browser.local.get('room')?.includes(before.code)) this.ended.add(before.code);
  }

  ruling(browser, id) {
    const note = this.world.newId();
    this.known.get(browser).add(note);
    if (browser.rooms.screen.isShared(id)) this.offered.get(browser.view.code).add(note);
    // Two games with the same sheet count as one, so no two rulings are for the same points.
    return { kind: 'ruling', player: 'A', points: -50 * Number(note.slice(2)), note };
  }

  play(browser) {
    const { random } = this.world;
    for (let taps = this.pick([1, 3, 8]); taps > 0 && replay(browser.game).up; taps--)
      browser.act({ kind: 'taps', taps: parseTaps(nextTap(browser.game, random)) });
    if (random() < 0.2) browser.act({ kind: 'undo' });
  }

  correct(browser) {
    const game = this.pick(browser.games);
    const ruling = game && this.ruling(browser, game.id);
    if (ruling && !browser.act(ruling, game.id)) this.written.push({ browser, note: ruling.note });
  }

  importCopy(browser) {
    const game = this.pick(browser.games);
    const ruling = this.ruling(browser, game.id);
    const later = attempt(game, ruling);
    if (!later.ok) return;
    browser.import({ ...later.value, lastAction: ruling.note });
    this.written.push({ browser, note: ruling.note });
  }

  async rematch(browser) {
    browser.act({ kind: 'end' });
    await browser.rooms.rematch(browser.view.gameId);
  }

  async start(browser) {
    const code = browser.view?.role === 'keeper' && browser.view.code;
    const keepsSharing = this.world.random() < 0.6;
    const id = await browser.start({ keepsSharing });
    this.known.get(browser).add(id);
    if (code && keepsSharing) this.offered.get(code).add(id);
  }

  async invite(browser) {
    const game = this.pick(browser.games);
    if (!game || browser.view?.gameId === game.id) return;
    const code = await browser.invite(game.id);
    this.offered.set(code, new Set([familyOf(game.id), ...notesIn(browser.game)]));
    this.known.get(browser).add(code);
  }

  async join(browser) {
    const code = this.pick(this.world.browsers.flatMap(({ view }) => view?.code ?? []));
    if (!code || code === browser.view?.code) return;
    this.known.get(browser).add(code);
    await browser.join(code);
    browser.rooms.stopJoining();
  }

  allow(browser) {
    const phone = this.pick(browser.view.phones.filter(({ isThis }) => !isThis));
    if (phone) browser.allow(phone.number);
  }

  takeOver(browser) {
    if (browser.view.mayBecomeKeeper) browser.becomeKeeper();
  }

  choose(browser) {
    const { conflict, code } = browser.view ?? {};
    let choice;
    browser.rooms.command(({ keeper }) => keeper?.choose((choice = this.pick(['ours', 'theirs']))));
    if (!conflict || choice !== 'theirs') return;
    // That game is the table's again, with whatever its phone changed while waiting for the choice.
    for (const each of this.world.browsers.filter(({ view }) => view?.code === code))
      for (const note of notesIn(each.stored(conflict.theirs.id) ?? conflict.theirs))
        this.offered.get(code).add(note);
  }

  async remove(browser) {
    browser.store(this.pick(browser.games), true);
    await browser.rooms.refresh();
  }

  leave = (browser) => browser.rooms.leave();
  reload = (browser) => browser.reload();
  sleep = (browser) => (browser.isAsleep = true);
  move = (browser) => (browser.group = this.pick([0, 0, 0, 1]));
  changeTab = (browser) => (browser.tabs.length > 1 ? browser.switchTab() : browser.openTab());

  /** The network mends, and people answer whatever their screens ask. */
  async settle() {
    this.world.heal();
    for (let round = 0; round < 6; round++) {
      await this.world.run(12_000);
      for (const browser of this.world.browsers) this.choose(browser);
      this.world.browsers.find(({ view }) => view?.mayBecomeKeeper)?.becomeKeeper();
    }
  }

  /** The games and notes on a phone that it neither made nor was offered. */
  leaksTo(browser) {
    const known = [...this.known.get(browser)];
    const allowed = new Set([
      ...known,
      ...known.flatMap((code) => [...(this.offered.get(code) ?? [])]),
    ]);
    const isAllowed = (id) =>
      allowed.has(id) ||
      (this.world.rematches.has(id) && isAllowed(familyOf(this.world.rematches.get(id))));
    const games = [...browser.rows.values()].map(({ game }) => game);
    return games
      .flatMap((game) => [familyOf(game.id), ...notesIn(game)])
      .filter((id) => !isAllowed(id));
  }
}

test('no phone ever holds a game that it was not offered, and every table ends in agreement', async () => {
  const seen = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const where = `seed ${seed}`;
    const table = await sharedTable(seed);
    const { world } = table;
    const { random, browsers } = world;
    await world.newBrowser();
    const evening = new Evening(table);
    evening.known.get(browsers.at(-1)).clear();
    world.faults = { lost: 0.2 * random(), doubled: 0.2 * random(), delay: 3000 * random() };
    for (let event = 0; event < 120; event++) {
      await evening.somethingHappens();
      await world.run(random() < 0.1 ? 9000 : 1000 * random());
      expect(
        browsers.flatMap((browser) => evening.leaksTo(browser)),
        where,
      ).toEqual([]);
    }
    await evening.settle();

    for (const browser of browsers) {
      const { view } = browser;
      expect(evening.leaksTo(browser), where).toEqual([]);
      for (const { code } of browser.told) seen.add(code);
      if (!view || view.endReason) continue;
      expect(evening.ended.has(view.code), `${where}: an ended code is in use`).toBe(false);
      const keepers = browsers.filter(
        (each) => each.view?.code === view.code && each.view.role === 'keeper',
      );
      expect(keepers.length, where).toBeLessThanOrEqual(1);
      for (const keeper of keepers) {
        expect(view.connection, where).toBe('live');
        expect(withoutId(browser.game), where).toEqual(withoutId(keeper.game));
        for (const id of view.earlierIds) {
          const own = browser.rows.get(id);
          const theirs = keeper.rows.get(
            keeper.view.earlierIds.find((each) => familyOf(each) === familyOf(id)),
          );
          if (theirs && !theirs.isDeleted && !own.isDeleted)
            expect(notesIn(own.game), where).toEqual(notesIn(theirs.game));
        }
      }
    }

    for (const { browser, note } of evening.written) {
      const kept = [...browser.rows.values()].flatMap(({ game }) => notesIn(game));
      const lost = browser.told.flatMap(({ actions = [] }) => actions.map((action) => action.note));
      expect([...kept, ...lost], `${where}: lost unannounced`).toContain(note);
    }
    for (const name of evening.done) seen.add(name);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'movedOn',
      'lost',
      'setAside',
      'gaveWay',
      'importCopy',
      'remove',
      'leave',
    ]),
  );
});
