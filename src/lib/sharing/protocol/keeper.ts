import type { MessageOf } from '../formats/messages';
import { patchFor, prefixOf, withPatch, type Patch, type Prefix } from '../formats/patch';
import type { EndReason, GrantChain, Phone, Rival, Snapshot } from '../formats/sharing-schema';
import type { Key } from '$lib/relay/keys';
import type { Action } from '$lib/game/actions';
import type { Game } from '$lib/game/record/record';
import { reduce } from '$lib/game/reduce';
import type { Refusal } from '$lib/game/refusals';
import { replay } from '$lib/game/replay/replay';
import { compareWithTable, gamesToSend } from './game-versions';
import { isAllowed, withDeparture, withPermission } from './grants';
import type { PeerState } from './peer-state';
import { withArrival, withPhone, withReport } from './roster';
import {
  checkpointOf,
  includes,
  preferredOf,
  stepOf,
  wasPassedOver,
  withNextGame,
  withPassedOver,
  withStretch,
} from './snapshot';
import { TIMING, Throttle, hasPassed } from './timing';

/** A welcome is not sent again for this long for each entry in it, so as not to choke a slow link. */
const RESEND_MS_PER_ENTRY = 5;

type Status = Omit<MessageOf<'update'>, 'kind' | 'taken'>;

/** The one phone that orders the actions. It never waits for an answer. */
export class Keeper {
  readonly #state: PeerState;
  readonly #throttle = new Throttle();
  readonly #heardAt = new Map<Key, number>();
  readonly #startedAt: number;
  #run = '';
  #serial = 0;
  /** The count of each phone's last report in this run. An earlier one is a replay, or late. */
  #counts = new Map<Key, number>();
  #published: { prefix: Prefix; at: number } | null = null;
  #hasUpdate = true;
  #successor: Key | null = null;
  #conflict: Rival | null = null;
  /** The latest action that was accepted as soon as it was made. */
  #fresh: { id: string | null; by: Key; at: number } | null = null;

  constructor(state: PeerState, chain: GrantChain, snapshot: Snapshot) {
    this.#state = state;
    this.#startedAt = state.env.now();
    this.beginRun({ chain, snapshot: withStretch(snapshot, state.env.newId()) });
    this.setName(state.memory.name);
  }

  /** The phone that is being handed over to, until it answers. */
  get successor(): Key | null {
    return this.#successor;
  }

  /** Another phone's record that has diverged from this one, until the table chooses between them. */
  get conflict(): Rival | null {
    return this.#conflict;
  }

  act(action: Action): Refusal | null {
    const next = reduce(this.#snapshot.game, action);
    if (!next.ok) return next.refusal;
    this.#setSnapshot({ ...this.#snapshot, game: next.value });
    this.#noteFresh(this.#state.me.key);
    return null;
  }

  setName(name: string | null): void {
    const { memory, me } = this.#state;
    const phones = withArrival(memory.phones, me.key, this.#chain);
    this.#setPhones(withPhone(phones, me.key, { name, isHere: true, ask: null }));
  }

  setAllowed(key: Key, allows: boolean): void {
    if (this.#successor === key) this.#successor = null;
    this.#setPhones(withPhone(this.#state.memory.phones, key, { ask: null }));
    this.beginRun({ chain: withPermission(this.#state.me, this.#chain, key, allows) });
  }

  /** A phone that has left must ask again before it can enter turns. */
  noteDeparture(key: Key): void {
    const { me, memory } = this.#state;
    if (this.#successor === key) this.#successor = null;
    this.#setPhones(withPhone(memory.phones, key, { isHere: false, hasLeft: true }));
    if (isAllowed(this.#chain, key)) this.beginRun({ chain: withDeparture(me, this.#chain, key) });
  }

  decline({ key, ask }: Phone): void {
    if (!ask) return;
    const { phones } = this.#state.memory;
    this.#setPhones(withPhone(phones, key, { ask: { ...ask, isDeclined: true } }));
  }

  /** This phone keeps score until that one has begun to. */
  handOver(key: Key): void {
    this.#successor = key;
    this.#hasUpdate = true;
  }

  /** Takes the table on to a new game, under the same code. */
  moveTo(game: Game): void {
    this.beginRun({ snapshot: withNextGame(this.#snapshot, game) });
  }

  rematch(): void {
    const { game } = this.#snapshot;
    if (!replay(game).up) this.moveTo(this.#state.env.newRematch(game, this.#state.tableTime));
  }

  /** Settles a conflict. Every phone that had the other record keeps it as a copy. */
  choose(choice: 'ours' | 'theirs'): void {
    const conflict = this.#conflict;
    if (!conflict) return;
    this.#conflict = null;
    if (choice === 'theirs') return this.#goOnWith(conflict);
    this.#state.setAside(conflict.game);
    this.#passOver(conflict);
  }

  /** Takes a record with play that this one lacks, rejects it, or makes it a conflict for the table to settle. */
  offer(rival: Rival): void {
    if (includes(this.#snapshot, rival) || wasPassedOver(this.#snapshot, rival)) return;
    const preferred = preferredOf(this.#snapshot, rival);
    if (preferred === rival) this.#goOnWith(rival);
    else if (preferred) this.#passOver(rival);
    // One conflict at a time. Any other record is offered again later.
    else if (!this.#conflict || includes(rival, this.#conflict)) this.#conflict = rival;
    this.#hasUpdate = true;
  }

  welcome(from: Key, { nonce, prefix, held }: MessageOf<'hello'>): void {
    const { env, memory } = this.#state;
    const { game, origin } = this.#snapshot;
    const patch = patchFor(game, prefix);
    const earlier = gamesToSend(memory.earlier, origin.past, held);
    const entries = [game, ...earlier].reduce((sum, each) => sum + each.entries.length, 0);
    const sent = entries - ('after' in patch ? patch.after.count : 0);
    if (!this.#throttle.allows(from + nonce, env.now(), sent * RESEND_MS_PER_ENTRY)) return;
    env.send(from, {
      kind: 'welcome',
      nonce,
      chain: this.#chain,
      origin,
      earlier,
      count: this.#counts.get(from) ?? 0,
      ...this.#nextStatus(patch),
    });
  }

  takeReport(from: Key, report: MessageOf<'report'>): void {
    if (report.run !== this.#run || report.count <= (this.#counts.get(from) ?? 0)) return;
    this.#counts.set(from, report.count);
    this.#heardAt.set(from, this.#state.env.now());
    this.#setPhones(withReport(this.#state.memory.phones, from, this.#chain, report));
    if (!isAllowed(this.#chain, from)) return;
    this.#takeActions(from, report);
    for (const game of report.corrected) this.#takeCorrected(game);
    if (report.rematchOf === this.#snapshot.game.id) this.rematch();
    if (report.rival) this.offer(report.rival);
    if (report.isLeaving) this.noteDeparture(from);
  }

  /** Makes an update due, whether or not anything has changed. */
  announce(): void {
    this.#hasUpdate = true;
  }

  /** An update from a new run makes every follower say hello, and so learn what only a welcome carries. */
  beginRun(changes: { chain?: GrantChain; snapshot?: Snapshot } = {}): void {
    this.#run = this.#state.env.newId();
    this.#counts = new Map();
    this.#published = null;
    this.#hasUpdate = true;
    this.#state.remember(changes);
  }

  sendDue(): void {
    const now = this.#state.env.now();
    this.#noteAbsences(now);
    this.#settleOwnRival();
    if (this.#hasUpdate || hasPassed(TIMING.beat, this.#published?.at ?? 0, now)) this.#publish();
  }

  end(reason: EndReason): void {
    this.choose('ours');
    this.#state.setRivalAside();
    this.#publish();
    const lastUpdate = { run: this.#run, serial: this.#serial };
    this.#state.env.send(null, { kind: 'end', chain: this.#chain, reason, lastUpdate });
  }

  // The constructor puts both of these in the memory, and nothing takes them out.
  get #chain(): GrantChain {
    return this.#state.memory.chain!;
  }

  get #snapshot(): Snapshot {
    return this.#state.memory.snapshot!;
  }

  get #justActed(): Key | null {
    const fresh = this.#fresh;
    if (fresh?.id !== this.#snapshot.game.lastAction) return null;
    return hasPassed(TIMING.hold, fresh.at, this.#state.env.now()) ? null : fresh.by;
  }

  #noteFresh(by: Key): void {
    this.#fresh = { id: this.#snapshot.game.lastAction, by, at: this.#state.env.now() };
  }

  #publish(): void {
    const { env } = this.#state;
    const { game, origin } = this.#snapshot;
    const prefix = prefixOf(game);
    const patch = patchFor(game, this.#published?.prefix ?? prefix);
    env.send(null, { kind: 'update', taken: origin.taken, ...this.#nextStatus(patch) });
    this.#published = { prefix, at: env.now() };
    this.#hasUpdate = false;
  }

  #nextStatus(patch: Patch): Status {
    this.#serial += 1;
    return {
      run: this.#run,
      serial: this.#serial,
      now: this.#state.tableTime,
      patch,
      phones: this.#state.memory.phones,
      successor: this.#successor,
      justActed: this.#justActed,
      isChoosing: this.#conflict !== null,
    };
  }

  #setSnapshot(snapshot: Snapshot): void {
    this.#hasUpdate = true;
    this.#state.remember({ snapshot });
  }

  #setPhones(phones: Phone[]): void {
    if (phones === this.#state.memory.phones) return;
    this.#hasUpdate = true;
    this.#state.remember({ phones });
  }

  #takeActions(from: Key, { actions, isFresh }: MessageOf<'report'>): void {
    const before = this.#snapshot.game;
    for (const action of actions) this.#takeAction(from, action);
    const after = this.#snapshot.game;
    if (after === before || !isFresh) return;
    this.#noteFresh(from);
    this.#state.hold.start(this.#state.authorOf(from), before, after);
  }

  /** A stale or repeated action is left out, and its sender sees that from the next update. */
  #takeAction(from: Key, action: Action): void {
    const { game, origin } = this.#snapshot;
    const next = reduce(game, { ...action, by: this.#state.authorOf(from) });
    // What another phone adds must pass the checks that storage and the other phones will make.
    if (!next.ok || !withPatch(game, patchFor(next.value, prefixOf(game)))) return;
    const taken = { ...origin.taken, [from]: { id: action.id, step: stepOf(this.#snapshot) + 1 } };
    this.#setSnapshot({ game: next.value, origin: { ...origin, taken } });
  }

  /** Whether or not the correction is taken, its sender needs a welcome to find out. */
  #takeCorrected(game: Game): void {
    const table = this.#state.memory.earlier.find(({ id }) => id === game.id);
    if (table && compareWithTable(game, table) === 'ahead') this.#state.setEarlier(game);
    this.beginRun();
  }

  /** A rival that this phone held as a follower has no other phone to offer it. */
  #settleOwnRival(): void {
    const { rival } = this.#state.memory;
    if (!rival || (this.#conflict && !wasPassedOver(this.#snapshot, rival))) return;
    this.offer(rival);
    if (this.#conflict === rival) return;
    if (includes(this.#snapshot, rival)) this.#state.remember({ rival: null });
    else this.#state.setRivalAside();
  }

  #passOver(rival: Snapshot): void {
    this.beginRun({ snapshot: withPassedOver(this.#snapshot, [checkpointOf(rival)]) });
  }

  #goOnWith(rival: Rival): void {
    const ours = this.#snapshot;
    const isLost = !includes(rival, ours);
    const lost = isLost ? [...this.#state.earlierOutside(rival), ours.game] : [];
    const next = withStretch(rival, this.#state.env.newId());
    const passedOver = [...ours.origin.passedOver, ...(isLost ? [checkpointOf(ours)] : [])];
    if (this.#conflict && includes(rival, this.#conflict)) this.#conflict = null;
    this.beginRun({ snapshot: withPassedOver(next, passedOver) });
    this.#state.takeEarlier(rival.earlier);
    for (const game of lost) this.#state.setAside(game);
  }

  #noteAbsences(now: number): void {
    const { me, memory } = this.#state;
    for (const { key, isHere } of memory.phones) {
      const isSilent = hasPassed(TIMING.absence, this.#heardAt.get(key) ?? this.#startedAt, now);
      if (!isHere || key === me.key || !isSilent) continue;
      this.#setPhones(withPhone(this.#state.memory.phones, key, { isHere: false }));
      if (this.#successor === key) this.#successor = null;
    }
  }
}
