import { actionOn } from '$lib/game/actions';
import { newGame, rematchOf } from '$lib/game/new-game';
import { familyOf } from '$lib/game/record/family';
import { reduce } from '$lib/game/reduce';
import { parseTaps } from '$lib/game/turn/taps';
import { RoomManager } from '$lib/sharing/room/room-manager';
import { mergeCopies } from '$lib/reports/merge-copies';
import { hashOf } from '$lib/util/plain-data';
import { seeded } from '../advice/table';
import { NOW, start } from '../support/table';
import { fakeSigner } from './network';

// Whole phones for the room layer to run on: tabs, local storage, a library of games, and a relay.

const TICK_MS = 500;
const hex = (text, bytes) =>
  hashOf(text)
    .toString(16)
    .padStart(2 * bytes, '0');
const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A game in one tab's memory. It stands in for `ActiveGame`. */
class TabGame {
  sharing = null;

  constructor(browser, { game, isDeleted = false }) {
    this.browser = browser;
    this.confirmed = game;
    this.isDeleted = isDeleted;
  }

  get game() {
    return this.sharing?.ahead ?? this.confirmed;
  }

  replace(game) {
    this.confirmed = game;
    this.browser.store(game);
  }

  dispatch(action) {
    if (this.sharing) return this.sharing.dispatch(action);
    const next = reduce(this.confirmed, action);
    if (next.ok) this.replace(next.value);
    return next.ok ? null : next.refusal;
  }
}

class Tab {
  #open = new Map();
  channels = new Set();

  constructor(browser) {
    const { world } = browser;
    this.browser = browser;
    this.library = {
      find: async (id) => this.find(id) ?? 'missing',
      add: (game) => {
        if (!browser.rows.has(game.id)) browser.store(game);
        return this.find(game.id);
      },
      merge: async (game) => this.open(browser.import(game)),
      refresh: async (games) => games.forEach(({ confirmed }) => this.open(confirmed.id)),
      pin() {},
      newRematch(game, now) {
        const rematch = { ...newGame(rematchOf(game), now), id: world.newId() };
        world.rematches.set(rematch.id, game.id);
        return rematch;
      },
    };
    this.rooms = new RoomManager({
      now: () => browser.now,
      newId: () => world.newId(),
      afterPaint: async () => undefined,
      isVisible: () => browser.tab === this,
      hasFocus: () => browser.tab === this,
      read: (key) => browser.local.get(key) ?? null,
      write(key, text) {
        if (text === null) browser.local.delete(key);
        else browser.local.set(key, text);
        return true;
      },
      reportUnreadable(key) {
        throw new Error(`What is stored as ${key} cannot be read`);
      },
      library: this.library,
      hasher: {
        codeOf: async (founder, salt) => hex(founder + salt, 5),
        secretsOf: async (code) => ({ topic: hex(code, 16), cipherKey: hex(code, 32) }),
      },
      newSecretKey: () => hex(world.newId(), 32),
      signerOf: fakeSigner,
      connect: (me, { topic }, onevent) => this.#connect(me.key, topic, onevent),
    });
    const { screen } = this.rooms;
    const tell = screen.tell.bind(screen);
    screen.tell = (event) => {
      browser.told.push(event);
      tell(event);
    };
  }

  /** The game as this tab last read it. */
  find(id) {
    const row = this.browser.rows.get(id);
    if (row && !this.#open.has(id)) this.#open.set(id, new TabGame(this.browser, row));
    return this.#open.get(id);
  }

  /** The game as it is stored. */
  open(id) {
    const { game, isDeleted } = this.browser.rows.get(id);
    return Object.assign(this.find(id), { confirmed: game, isDeleted });
  }

  #connect(key, topic, onevent) {
    const { world } = this.browser;
    const channel = {
      key,
      topic,
      onevent,
      tab: this,
      state: 'connecting',
      send: (to, write) => channel.state === 'up' && world.send(channel, to, write()),
      reconnect: () => (channel.state = 'connecting'),
      close: () => this.channels.delete(channel),
    };
    this.channels.add(channel);
    return channel;
  }
}

/** One phone's browser, and the person who holds it. */
class Browser {
  local = new Map();
  rows = new Map();
  tabs = [];
  told = [];
  /** Phones hear each other only within one group. */
  group = 0;
  isAsleep = false;
  clockError = 0;
  hasWritten = false;

  constructor(world) {
    this.world = world;
  }

  get now() {
    return this.world.now + this.clockError;
  }

  /** The tab in front. */
  get tab() {
    return this.tabs.at(-1);
  }

  get rooms() {
    return this.tab.rooms;
  }

  get view() {
    return this.rooms.screen.view;
  }

  get notices() {
    return this.rooms.screen.notices.map(({ code }) => code);
  }

  /** The table's current game, as the screen shows it. */
  get game() {
    return this.tab.find(this.view.gameId).game;
  }

  /** Every game in History. */
  get games() {
    return [...this.rows.values()].filter(({ isDeleted }) => !isDeleted).map(({ game }) => game);
  }

  get channels() {
    return this.tabs.flatMap(({ channels }) => [...channels]);
  }

  stored(id) {
    return this.rows.get(id)?.game;
  }

  store(game, isDeleted = false) {
    this.rows.set(game.id, { game, isDeleted });
    this.hasWritten = true;
  }

  /** Merges a game as an import does, and returns its id here. */
  import(game) {
    const family = [...this.rows.keys()].filter((id) => familyOf(id) === familyOf(game.id));
    for (const id of family.toSorted((a, b) => (b === game.id) - (a === game.id))) {
      const united = mergeCopies(this.stored(id), game);
      if (!united) continue;
      this.store(united);
      return id;
    }
    const id = family.includes(game.id) ? `${familyOf(game.id)}-${family.length + 1}` : game.id;
    this.store({ ...game, id });
    return id;
  }

  async openTab() {
    this.tab?.rooms.release();
    this.tabs.push(new Tab(this));
    await this.rooms.resume();
    return this;
  }

  async switchTab() {
    this.rooms.release();
    this.tabs.push(this.tabs.shift());
    await this.rooms.claim();
  }

  close() {
    this.tabs = [];
  }

  reload() {
    this.close();
    return this.openTab();
  }

  async start({ keepsSharing = false, players = 'AB' } = {}) {
    const game = { ...start('farkel', players), id: this.world.newId() };
    await this.rooms.startedGame(this.tab.library.add(game), { keepsSharing });
    return game.id;
  }

  async invite(id) {
    await this.rooms.invite(this.tab.open(id), ['relay']);
    return this.view.code;
  }

  async join(code) {
    await this.rooms.join(code, ['relay']);
    await this.world.run(2000);
  }

  allow(number, allows = true) {
    const phone = this.view.phones.find((each) => each.number === number);
    this.rooms.command(({ keeper }) => keeper?.setAllowed(phone.key, allows));
  }

  becomeKeeper() {
    this.rooms.command((peer) => peer.becomeKeeper());
  }

  act(intent, id = this.view.gameId) {
    const open = this.tab.find(id).sharing ? this.tab.find(id) : this.tab.open(id);
    return open.dispatch({ ...actionOn(open.game, intent, this.now), id: this.world.newId() });
  }

  async waitOutHold() {
    while (this.view?.hold) await this.world.run(TICK_MS);
  }

  /** Banks these hundreds of points in turn, and lets the table hear of it. */
  async bank(hundreds, id) {
    await this.waitOutHold();
    for (const each of [hundreds].flat())
      this.act({ kind: 'taps', taps: parseTaps(`=${each} =00 B`) }, id);
    await this.world.run(1000);
  }
}

/** Phones, a clock and a relay that is as bad as `faults` says. */
export class World {
  now = NOW;
  faults = { lost: 0, doubled: 0, delay: 0 };
  browsers = [];
  /** For each rematch, the id of the game before it. */
  rematches = new Map();
  #flying = [];
  #ids = 0;

  constructor(seed = 1) {
    this.random = seeded(seed);
  }

  newId() {
    this.#ids += 1;
    return `id${this.#ids}`;
  }

  newBrowser() {
    this.browsers.push(new Browser(this));
    return this.browsers.at(-1).openTab();
  }

  send(sender, to, text) {
    const { lost, doubled, delay } = this.faults;
    for (const browser of this.browsers.filter(({ group }) => group === sender.tab.browser.group))
      for (const channel of browser.channels) {
        if (channel === sender || channel.topic !== sender.topic || (to && to !== channel.key))
          continue;
        const times = this.random() < lost ? 0 : this.random() < doubled ? 2 : 1;
        for (let time = 0; time < times; time++)
          this.#flying.push({
            due: this.now + delay * this.random() ** 3,
            channel,
            event: { kind: 'message', from: sender.key, text },
          });
      }
  }

  async run(ms) {
    for (const end = this.now + ms; this.now < end; this.now += TICK_MS) {
      for (const browser of this.#awake) {
        for (const channel of browser.channels.filter(({ state }) => state !== 'up')) {
          channel.state = 'up';
          channel.onevent({ kind: 'up' });
        }
        const hasSlept = Math.abs(browser.now - (browser.tickedAt ?? browser.now)) >= 5000;
        browser.tickedAt = browser.now;
        if (hasSlept) browser.tab?.rooms.reconnect();
        for (const { rooms } of browser.tabs) rooms.tick();
      }
      do await settled();
      while (this.#deliver());
    }
  }

  heal() {
    for (const browser of this.browsers) Object.assign(browser, { group: 0, isAsleep: false });
    this.faults = { lost: 0, doubled: 0, delay: 0 };
  }

  get #awake() {
    return this.browsers.filter(({ isAsleep }) => !isAsleep);
  }

  /** Returns whether there was anything to deliver. */
  #deliver() {
    const writers = this.#awake.filter(({ hasWritten }) => hasWritten);
    for (const browser of writers) {
      browser.hasWritten = false;
      for (const { rooms } of browser.tabs) void rooms.refresh();
    }
    if (writers.length > 0) return true;
    const due = this.#flying.filter(({ due }) => due <= this.now).sort((a, b) => a.due - b.due);
    this.#flying = this.#flying.filter(({ due }) => due > this.now);
    for (const { channel, event } of due) {
      const { browser } = channel.tab;
      if (!browser.isAsleep && browser.channels.includes(channel)) channel.onevent(event);
    }
    return due.length > 0;
  }
}

/** Ann keeps score for one shared game. Bo may enter turns, and Cy watches. */
export async function sharedTable(seed) {
  const world = new World(seed);
  const ann = await world.newBrowser();
  const bo = await world.newBrowser();
  const cy = await world.newBrowser();
  const id = await ann.start();
  const code = await ann.invite(id);
  for (const guest of [bo, cy]) await guest.join(code);
  ann.allow(2);
  await world.run(1000);
  return { world, ann, bo, cy, id, code };
}
