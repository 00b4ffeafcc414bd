import { cardSigner, organizerOf } from '$lib/events/cards';
import { readEventMessage, writeEventMessage } from '$lib/events/formats/messages';
import { Reporter } from '$lib/events/protocol/reporter';
import { TICK_MS } from '$lib/events/protocol/sender';
import { EventServer } from '$lib/events/protocol/server';
import { Watcher } from '$lib/events/protocol/watcher';
import { NOW, value } from '../support/table';
import { KEYS } from './evening';

export const ORGANIZER = organizerOf(KEYS).key;

/**
 * An event's organizer, phones and boards, on a clock of their own. Given `random`, the relay loses
 * a third of its messages, doubles some, and delays each by up to 20 seconds.
 */
export class Hall {
  now = NOW;
  inFlight = [];
  ends = [];
  /** Told of each message, with how many ends the relay passes it to. */
  onsend = () => undefined;

  constructor(evening, random) {
    Object.assign(this, { evening, random });
    this.server = this.open(evening);
  }

  #delays() {
    if (!this.random) return [0];
    const copies = [0, 0, 1, 1, 1, 2][Math.floor(this.random() * 6)];
    return Array.from({ length: copies }, () => 20_000 * this.random() ** 6);
  }

  #join(audience, key, receive) {
    const own = { audience, key, receive };
    own.send = (to, message) => {
      const text = writeEventMessage(message);
      const ends = this.ends.filter((end) => end.audience === audience && (!to || to === end.key));
      this.onsend({ audience, to, text, message, ends: ends.length });
      for (const end of ends.filter((end) => end !== own))
        for (const delay of this.#delays())
          this.inFlight.push({ end, from: key, text, at: this.now + delay });
    };
    this.ends.push(own);
    return own;
  }

  /** Opens an organizer's page, beside any others. */
  open(evening, copy = 'laptop') {
    const tables = this.#join('tables', ORGANIZER, (...heard) => server.fromTable(...heard));
    const boards = this.#join('boards', ORGANIZER, (...heard) => server.fromBoard(...heard));
    const server = new EventServer(evening, { tables, boards, copy, openedAt: ++this.now });
    Object.assign(tables, { part: server, owner: server });
    boards.owner = server;
    return server;
  }

  close(part) {
    this.ends = this.ends.filter((end) => end.owner !== part);
    this.inFlight = this.inFlight.filter(({ end }) => end.owner !== part);
  }

  reloadOrganizer() {
    this.close(this.server);
    this.server = this.open(this.evening);
  }

  #add(audience, key, make) {
    const end = this.#join(audience, key, (...heard) => end.part.receive(...heard));
    end.part = end.owner = make(end);
    return end.part;
  }

  phone(card) {
    return this.#add('tables', cardSigner(card.secret).key, (sender) => new Reporter(card, sender));
  }

  board() {
    const key = String(this.ends.length).padStart(64, 'a');
    return this.#add('boards', key, (sender) => new Watcher(sender, (from) => from === ORGANIZER));
  }

  pass(ms) {
    for (const end = this.now + ms; this.now < end; this.now += TICK_MS) {
      const due = this.inFlight.filter(({ at }) => at <= this.now);
      this.inFlight = this.inFlight.filter(({ at }) => at > this.now);
      for (const { end, from, text } of due)
        end.receive(from, value(readEventMessage(text)), this.now);
      for (const { part } of this.ends) part?.tick(this.now);
    }
  }
}
