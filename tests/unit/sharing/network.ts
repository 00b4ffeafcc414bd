import { writeMessage } from '$lib/sharing/formats/messages';
import { actionOn } from '$lib/game/actions';
import { newGame, rematchOf } from '$lib/game/new-game';
import { parseTaps } from '$lib/game/turn/taps';
import { firstChain } from '$lib/sharing/protocol/grants';
import { firstSnapshot } from '$lib/sharing/protocol/snapshot';
import { Peer } from '$lib/sharing/protocol/peer';
import { NO_MEMORY } from '$lib/sharing/protocol/peer-state';
import { hashOf } from '$lib/util/plain-data';
import { seeded } from '../advice/table';
import { NOW, start } from '../support/table';

const TICK_MS = 250;
const keyOf = (number) => (number + 1).toString(16).padStart(64, '0');
const signature = (key, text) =>
  hashOf(key + text)
    .toString(16)
    .padStart(128, '0');

/** Stands in for Ed25519, which is tested with the wire and would make the simulation slow. */
export const fakeSigner = (key) => ({
  key,
  sign: (text) => signature(key, text),
  isSigned: (text, given, signer) => given === signature(signer, text),
});

/** A phone with the real protocol, and a person that the test can look into. */
class Phone {
  told = [];
  /** Phones hear each other only within one group. */
  group = 0;

  constructor(network, number) {
    this.network = network;
    this.me = { ...fakeSigner(keyOf(number)), isFounder: (founder) => founder === keyOf(0) };
    this.key = this.me.key;
    this.env = {
      now: () => network.now,
      newId: () => network.newId(),
      send: (to, message) => network.send(this, to, writeMessage(message)),
      notify: (event) => this.told.push(event),
      newRematch: (game, now) => newGame(rematchOf(game), now),
    };
  }

  load(memory = this.memory) {
    this.peer = new Peer(this.env, this.me, structuredClone(memory));
    this.peer.resume();
    return this;
  }

  get memory() {
    return this.peer.state.memory;
  }

  sendDue() {
    this.peer.sendDue();
  }

  get game() {
    return this.peer.follower?.ahead ?? this.memory.snapshot?.game;
  }

  get codes() {
    return this.told.map(({ code }) => code);
  }

  act(intent) {
    const action = { ...actionOn(this.game, intent, this.network.now), id: this.network.newId() };
    const refusal = this.peer.act(action);
    if (!refusal) this.network.actions.set(action.id, { action, sender: this });
    this.sendDue();
    return refusal;
  }

  /** One action for each word. Returns the refusal of the last. */
  tap(text) {
    return text
      .split(' ')
      .map((word) => this.act({ kind: 'taps', taps: parseTaps(word) }))
      .at(-1);
  }
}

/** Phones, a clock and a relay that is as bad as `faults` says. The first phone keeps score. */
export class Network {
  now = NOW;
  faults = { lost: 0, doubled: 0, delay: 0 };
  actions = new Map();
  /** Every message that was sent, as a watcher could have recorded it. */
  log = [];
  #flying = [];
  #ids = 0;

  constructor({ phones = 3, seed = 1, game = start() } = {}) {
    this.random = seeded(seed);
    this.phones = Array.from({ length: phones }, (_, number) => new Phone(this, number));
    const [first, ...others] = this.phones;
    first.load({
      ...NO_MEMORY,
      chain: firstChain(first.me, 'salt'),
      snapshot: firstSnapshot(game, 'first'),
    });
    for (const phone of others) phone.load(NO_MEMORY);
    this.run(1000);
  }

  newId() {
    this.#ids += 1;
    return `id${this.#ids}`;
  }

  send(sender, to, text) {
    this.log.push({ sender, to, text });
    const { lost, doubled, delay } = this.faults;
    for (const phone of this.phones) {
      if (phone === sender || phone.group !== sender.group || (to && to !== phone.key)) continue;
      const times = this.random() < lost ? 0 : this.random() < doubled ? 2 : 1;
      for (let time = 0; time < times; time++)
        this.#flying.push({
          due: this.now + delay * this.random() ** 3,
          phone,
          from: sender.key,
          text,
        });
    }
  }

  run(ms) {
    for (const end = this.now + ms; this.now < end; this.now += TICK_MS) {
      for (const phone of this.phones) phone.sendDue();
      this.#deliver();
    }
  }

  allow(...phones) {
    const { keeper } = this.phones.find(({ peer }) => peer.keeper).peer;
    for (const { key } of phones) keeper.setAllowed(key, true);
    this.run(1000);
  }

  heal() {
    for (const phone of this.phones) phone.group = 0;
    this.faults = { lost: 0, doubled: 0, delay: 0 };
  }

  #deliver() {
    for (;;) {
      const due = this.#flying.filter(({ due }) => due <= this.now).sort((a, b) => a.due - b.due);
      if (due.length === 0) return;
      this.#flying = this.#flying.filter(({ due }) => due > this.now);
      for (const { phone, from, text } of due) {
        phone.peer.receive(from, text);
        phone.sendDue();
      }
    }
  }
}
