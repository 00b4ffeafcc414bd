import { PENDING_LIMIT, type MessageOf } from '$lib/formats/live/messages';
import type { Edition, Key } from '$lib/formats/live/sharing-schema';
import { withSlice } from '$lib/formats/live/slice';
import type { Action } from '$lib/game/actions';
import type { Game } from '$lib/game/record/record';
import { reduce } from '$lib/game/reduce';
import type { Refusal } from '$lib/game/refusals';
import { replay } from '$lib/game/replay/replay';
import { commonStart, isSameData } from '$lib/util/plain-data';
import { isAllowed } from './charter';
import { gamesMissed, includes, wasPassedOver } from './edition';
import { PACE, hasPassed } from './pace';
import type { Seat, Memory } from './seat';

/** The scorekeeper that this phone is in step with. */
interface Contact {
  keeper: Key;
  run: string;
  serial: number;
}

type Standing = MessageOf<'news' | 'welcome'>;

/** A phone that holds the scorekeeper's record and, if it is allowed, sends actions to be added. */
export class Follower {
  readonly #seat: Seat;
  #contact: Contact | null = null;
  #count = 0;
  #heardAt: number | null = null;
  #reportedAt = 0;
  #hasReport = false;
  #rivalSince: number;
  #offeredAt = -Infinity;
  #rematchOf: string | null = null;
  #ahead: Game | null = null;
  #isChoosing = false;
  #isHeir = false;

  constructor(seat: Seat) {
    this.#seat = seat;
    this.#rivalSince = seat.host.now();
    const { edition, pending } = seat.memory;
    if (edition) this.#ahead = playedOn(edition.game, pending);
  }

  /** The game with this phone's unconfirmed actions, if there are any. */
  get ahead(): Game | null {
    return this.#ahead;
  }

  /** When the record was last known to be the scorekeeper's. */
  get heardAt(): number | null {
    return this.#heardAt;
  }

  get isChoosing(): boolean {
    return this.#isChoosing;
  }

  /** Whether the scorekeeper is handing over to this phone. */
  get isHeir(): boolean {
    return this.#isHeir && this.mayAct;
  }

  get mayAct(): boolean {
    const { memory, me } = this.#seat;
    return memory.charter !== null && isAllowed(memory.charter, me.key);
  }

  /** Shows the action at once, so that the next tap can follow it without waiting for an answer. */
  act(given: Action): Refusal | null {
    const { edition, pending } = this.#seat.memory;
    if (!edition || !this.mayAct) return { code: 'watching' };
    if (pending.length >= PENDING_LIMIT) return { code: 'tooFarAhead' };
    const action = { ...given, by: this.#seat.authorOf(this.#seat.me.key) };
    const next = reduce(this.#ahead ?? edition.game, action);
    if (!next.ok) return next.refusal;
    this.#ahead = next.value;
    this.change({ pending: [...pending, action] });
    return null;
  }

  /** Remembers something that the scorekeeper must hear of. */
  change(changes: Partial<Memory>): void {
    this.#hasReport = true;
    this.#seat.remember(changes);
  }

  rematch(): void {
    this.#rematchOf = this.#seat.memory.edition?.game.id ?? null;
    this.#hasReport = true;
  }

  /** Takes a welcome whose charter has been accepted. Returns whether its game could be read. */
  meet(from: Key, welcome: MessageOf<'welcome'>): boolean {
    const { run, serial, charter, origin, slice } = welcome;
    if (run === this.#contact?.run && serial <= this.#contact.serial) return true;
    const { edition: before, lacking } = this.#seat.memory;
    const game = withSlice(before?.game ?? null, slice);
    if (!game) return false;
    const edition = { game, origin };
    const wasAllowed = this.mayAct;
    if (before && !includes(edition, before)) this.#holdAsRival(before);
    const missed = before && before.game.id !== game.id ? gamesMissed(before, edition) : [];
    this.#contact = { keeper: from, run, serial };
    this.#count = Math.max(this.#count, welcome.count);
    this.#hasReport = true;
    this.#follow(edition, welcome, { charter, lacking: [...new Set([...lacking, ...missed])] });
    if (wasAllowed && !this.mayAct) this.#seat.host.tell({ code: 'removed' });
    return true;
  }

  /** Returns whether this phone is in step with the sender. If not, it has to say hello. */
  hear(from: Key, news: MessageOf<'news'>): boolean {
    const contact = this.#contact;
    const { edition } = this.#seat.memory;
    if (!edition || from !== contact?.keeper || news.run !== contact.run) return false;
    if (news.serial <= contact.serial) return true;
    const game = withSlice(edition.game, news.slice);
    if (!game) return false;
    contact.serial = news.serial;
    // Most news is only a sign of life, and must not have the game drawn and saved again.
    const isSame = game.lastAction === edition.game.lastAction;
    const origin = isSameData(news.taken, edition.origin.taken)
      ? edition.origin
      : { ...edition.origin, taken: news.taken };
    this.#follow(isSame ? edition : { game, origin }, news, {});
    return true;
  }

  takePastGame(from: Key, { id, game }: MessageOf<'pastGame'>): void {
    const { lacking, edition } = this.#seat.memory;
    if (from !== this.#contact?.keeper || !lacking.includes(id)) return;
    if (game?.id === id && id !== edition?.game.id) this.#seat.host.file(game);
    this.change({ lacking: lacking.filter((each) => each !== id) });
  }

  /** Says whatever is due. */
  speak(): void {
    const { host, memory } = this.#seat;
    const wait = memory.pending.length > 0 ? PACE.beat / 2 : PACE.presence;
    if (this.#hasReport || hasPassed(wait, this.#reportedAt, host.now())) this.#report(false);
  }

  /** Stops following. Whatever was open is settled, so that nothing goes missing unannounced. */
  leave(): void {
    this.#losePending('ended');
    this.#dropRival();
    this.#report(true);
  }

  /** The screen knows its place in a turn by the game's identity, which a mere confirmation must keep. */
  #asShown(edition: Edition): Edition {
    const ahead = this.#ahead;
    const isShown =
      ahead?.lastAction === edition.game.lastAction && isSameData(ahead, edition.game);
    return isShown ? { ...edition, game: ahead } : edition;
  }

  #follow(heard: Edition, { phones, heir, isChoosing }: Standing, more: Partial<Memory>): void {
    const edition = this.#asShown(heard);
    const { host, me, memory } = this.#seat;
    const isSameGame = edition.game.id === memory.edition?.game.id;
    const confirmed = memory.pending.findIndex(({ id }) => id === edition.origin.taken[me.key]?.id);
    const pending = confirmed < 0 ? memory.pending : memory.pending.slice(confirmed + 1);
    if (pending.length === 0) this.#ahead = null;
    if (!isSameGame || replay(this.#ahead ?? edition.game).up) this.#rematchOf = null;
    this.#heardAt = host.now();
    this.#isChoosing = isChoosing;
    this.#isHeir = heir === me.key;
    this.#seat.remember({
      edition,
      pending,
      phones: isSameData(phones, memory.phones) ? memory.phones : phones,
      ...more,
    });

    if (!this.mayAct) this.#losePending('removed');
    else if (!isSameGame || pending[0]?.follows !== edition.game.lastAction)
      this.#losePending('clash');
    this.#settleAsk();
    this.#settleRival(edition);
  }

  #losePending(cause: 'clash' | 'removed' | 'ended'): void {
    const { pending: actions, edition } = this.#seat.memory;
    if (actions.length === 0) return;
    const ahead = this.#ahead;
    const kept =
      ahead && edition?.game.id === ahead.id ? commonStart(ahead.entries, edition.game.entries) : 0;
    // One turn that was lost before this player's eyes needs no copy: they are told, and tap again.
    const copy = ahead && ahead.entries.length - kept > 1 ? ahead : null;
    this.#ahead = null;
    this.change({ pending: [] });
    this.#seat.host.tell({ code: 'lost', actions, cause, to: this.#seat.lastAuthor, copy });
  }

  #settleAsk(): void {
    const { host, me, memory } = this.#seat;
    if (!memory.ask) return;
    const answer = memory.phones.find(({ key }) => key === me.key)?.ask;
    const isDeclined = answer?.id === memory.ask && answer.isDeclined;
    if (isDeclined || this.mayAct) this.change({ ask: null });
    if (isDeclined) host.tell({ code: 'declined' });
  }

  #holdAsRival(rival: Edition): void {
    const held = this.#seat.memory.rival;
    if (held && includes(held, rival)) return;
    if (held && !includes(rival, held)) this.#dropRival();
    this.#rivalSince = this.#seat.host.now();
    this.#offeredAt = -Infinity;
    this.#seat.remember({ rival });
  }

  #settleRival(edition: Edition): void {
    const { host, memory } = this.#seat;
    if (!memory.rival) return;
    // A watcher cannot offer its record, and waits a while in case an allowed phone has the same.
    const hasWaited =
      !this.mayAct && !this.#isChoosing && hasPassed(PACE.offer, this.#rivalSince, host.now());
    if (includes(edition, memory.rival)) this.#seat.remember({ rival: null });
    else if (hasWaited || wasPassedOver(edition, memory.rival)) this.#dropRival();
  }

  #dropRival(): void {
    const { rival } = this.#seat.memory;
    if (!rival) return;
    this.#seat.setAside(rival.game);
    this.#seat.remember({ rival: null });
  }

  #report(isLeaving: boolean): void {
    if (!this.#contact) return;
    const { host, memory } = this.#seat;
    const now = host.now();
    const offers =
      memory.rival !== null && this.mayAct && hasPassed(PACE.offer, this.#offeredAt, now);
    if (offers) this.#offeredAt = now;
    this.#count += 1;
    this.#reportedAt = now;
    this.#hasReport = false;
    host.send(this.#contact.keeper, {
      kind: 'report',
      run: this.#contact.run,
      count: this.#count,
      name: memory.name,
      ask: memory.ask,
      actions: memory.pending,
      rematchOf: this.#rematchOf,
      lacks: memory.lacking.at(0) ?? null,
      rival: offers ? memory.rival : null,
      isLeaving,
    });
  }
}

/** The game after those of these actions that still follow it, or null if none does. */
function playedOn(game: Game, actions: Action[]): Game | null {
  let ahead = game;
  for (const action of actions) {
    const next = reduce(ahead, action);
    if (next.ok) ahead = next.value;
  }
  return ahead === game ? null : ahead;
}
