import {
  PENDING_LIMIT,
  type MessageOf,
  type TableRecord,
  type UpdateId,
} from '../formats/messages';
import { withPatch } from '../formats/patch';
import type { Rival, Snapshot } from '../formats/sharing-schema';
import type { Key } from '$lib/relay/keys';
import type { Action } from '$lib/game/actions';
import type { Game } from '$lib/game/record/record';
import { reduce } from '$lib/game/reduce';
import type { Refusal } from '$lib/game/refusals';
import { replay } from '$lib/game/replay/replay';
import { commonStart, isSameData } from '$lib/util/plain-data';
import type { LossCause, Memory, PeerState } from './peer-state';
import { includes, wasPassedOver } from './snapshot';
import { TIMING, hasPassed } from './timing';

/** A phone that holds the scorekeeper's record and, if it is allowed, sends actions to be added. */
export class Follower {
  readonly #state: PeerState;
  /** The scorekeeper that this phone is in step with, and its last update. */
  #contact: (UpdateId & { keeper: Key }) | null = null;
  #reportCount = 0;
  #heardAt: number | null = null;
  #reportedAt = 0;
  #hasReport = false;
  #rivalSince: number;
  #offeredAt = -Infinity;
  /** The ids of earlier games in which this phone has a correction that the scorekeeper lacks. */
  #corrected: string[] = [];
  #rematchOf: string | null = null;
  #ahead: Game | null = null;
  #isChoosing = false;
  #isSuccessor = false;
  #isCatchingUp = true;
  #actedAt = -Infinity;

  constructor(state: PeerState) {
    this.#state = state;
    this.#rivalSince = state.env.now();
    const { snapshot, pending } = state.memory;
    if (snapshot) this.#ahead = playedOn(snapshot.game, pending);
  }

  /** The game with this phone's unconfirmed actions, if there are any. */
  get ahead(): Game | null {
    return this.#ahead;
  }

  /** When the record was last known to be the scorekeeper's. */
  get heardAt(): number | null {
    return this.#heardAt;
  }

  /** From a sleep or a lost connection until the next welcome. What arrives meanwhile may be old. */
  get isCatchingUp(): boolean {
    return this.#isCatchingUp;
  }

  get isChoosing(): boolean {
    return this.#isChoosing;
  }

  /** Whether the scorekeeper is handing over to this phone. */
  get isSuccessor(): boolean {
    return this.#isSuccessor && this.#state.mayAct;
  }

  get awaitsRematch(): boolean {
    return this.#rematchOf !== null && this.#state.mayAct;
  }

  /** Shows the action at once, so that the next tap can follow it without waiting for an answer. */
  act(action: Action): Refusal | null {
    const { snapshot, pending } = this.#state.memory;
    if (!snapshot) return { code: 'watching' };
    if (pending.length >= PENDING_LIMIT) return { code: 'tooFarAhead' };
    const next = reduce(this.#ahead ?? snapshot.game, action);
    if (!next.ok) return next.refusal;
    this.#ahead = next.value;
    this.#rematchOf = null;
    this.#actedAt = this.#state.env.now();
    this.change({ pending: [...pending, action] });
    return null;
  }

  /** The phone has woken, or its connection has come back. */
  resume(): void {
    this.#isCatchingUp = true;
    this.#hasReport = true;
  }

  /** Remembers something that the scorekeeper must hear of. */
  change(changes: Partial<Memory>): void {
    this.#hasReport = true;
    this.#state.remember(changes);
  }

  /** Asks for a rematch, since only the scorekeeper can take the table on to another game. */
  rematch(): void {
    this.#rematchOf = this.#state.memory.snapshot?.game.id ?? null;
    this.#hasReport = true;
  }

  /** Holds on to a record with play that the scorekeeper's lacks, until the table takes or rejects it. */
  offer(rival: Rival): void {
    const held = this.#state.memory.rival;
    if (held && includes(held, rival)) {
      // The one that is held may lack the earlier games, which are about to be overwritten.
      const lacking = rival.earlier.filter(
        ({ id }) => !held.earlier.some((game) => game.id === id),
      );
      if (lacking.length > 0)
        this.change({ rival: { ...held, earlier: [...held.earlier, ...lacking] } });
      return;
    }
    if (held && !includes(rival, held)) this.#state.setRivalAside();
    this.#rivalSince = this.#state.env.now();
    this.#offeredAt = -Infinity;
    this.change({ rival });
  }

  /** Whether this phone has taken this update, or a later one of the same run. */
  hasUpdate(update: UpdateId | null): boolean {
    return update !== null && update.run === this.#contact?.run && this.#isOld(update);
  }

  /** Takes a welcome whose chain has been accepted. Returns false if its patch does not fit. */
  takeWelcome(from: Key, welcome: MessageOf<'welcome'>): boolean {
    const { run, serial, chain } = welcome;
    if (!this.hasUpdate(welcome)) {
      const snapshot = this.#read(welcome);
      if (!snapshot) return false;
      const wasAllowed = this.#state.mayAct;
      this.#contact = { keeper: from, run, serial };
      this.#reportCount = Math.max(this.#reportCount, welcome.count);
      this.change({ chain });
      this.#follow(snapshot, welcome);
      if (wasAllowed && !this.#state.mayAct) this.#state.env.notify({ code: 'removed' });
    }
    this.#isCatchingUp = false;
    this.#corrected = this.#state.takeEarlier(welcome.earlier);
    if (this.#corrected.length > 0) {
      this.#offeredAt = -Infinity;
      this.#hasReport = true;
    }
    return true;
  }

  /** Returns whether this phone is in step with the sender. If not, it has to say hello. */
  takeUpdate(from: Key, update: MessageOf<'update'>): boolean {
    const contact = this.#contact;
    const { snapshot } = this.#state.memory;
    if (!snapshot || from !== contact?.keeper || update.run !== contact.run) return false;
    if (this.#isOld(update)) return true;
    const game = withPatch(snapshot.game, update.patch);
    if (!game) return false;
    contact.serial = update.serial;
    // Most updates are only a sign of life, and must not have the game drawn and saved again.
    const isSame = game.lastAction === snapshot.game.lastAction;
    const origin = isSameData(update.taken, snapshot.origin.taken)
      ? snapshot.origin
      : { ...snapshot.origin, taken: update.taken };
    this.#follow(isSame ? snapshot : { game, origin }, update);
    return true;
  }

  /** Takes the games as they stood when the sharing ended. Returns false if the patch does not fit. */
  takeFinal(record: TableRecord): boolean {
    const snapshot = this.#read(record);
    if (!snapshot) return false;
    this.#setSnapshot(snapshot);
    this.#state.takeEarlier(record.earlier);
    this.#settleRival(snapshot);
    return true;
  }

  sendDue(): void {
    const { env, memory } = this.#state;
    const wait = memory.pending.length > 0 ? TIMING.beat / 2 : TIMING.presence;
    if (this.#hasReport || hasPassed(wait, this.#reportedAt, env.now())) this.#report(false);
  }

  /** Stops following, and gives unconfirmed play a last chance to reach the scorekeeper. */
  leave({ keepsPending }: { keepsPending: boolean }): void {
    this.#state.setRivalAside();
    this.#report(true);
    if (keepsPending) this.#keepPending();
    else this.#losePending('ended');
  }

  #isOld({ serial }: UpdateId): boolean {
    return serial <= (this.#contact?.serial ?? 0);
  }

  /** The snapshot in a record. If this phone's own has play which that lacks, it is kept as a rival. */
  #read({ patch, origin }: TableRecord): Snapshot | null {
    const { snapshot: own, rival } = this.#state.memory;
    const game = withPatch(own?.game ?? null, patch);
    if (!game) return null;
    const snapshot = { game, origin };
    const earlier = this.#state.earlierOutside(snapshot);
    const hasWon = rival !== null && includes(snapshot, rival);
    if (hasWon) this.#state.remember({ rival: null });
    if (!own || includes(snapshot, own)) return snapshot;
    // An earlier game may have been corrected here, which nothing in the snapshots would show.
    const losesNothing = hasWon && earlier.length === 0 && this.#onlyFollowed(own, snapshot);
    if (!losesNothing) this.offer({ ...own, earlier });
    return snapshot;
  }

  /** Whether this phone added nothing to a record that the table has rejected, and so loses nothing with it. */
  #onlyFollowed(followed: Snapshot, chosen: Snapshot): boolean {
    const { me } = this.#state;
    const { entries } = followed.game;
    const number = this.#state.authorOf(me.key)?.number;
    const lost = entries.slice(commonStart(entries, chosen.game.entries));
    const hasAdded =
      followed.origin.taken[me.key]?.id !== chosen.origin.taken[me.key]?.id ||
      lost.some(({ by }) => by?.number === number);
    return !hasAdded && wasPassedOver(chosen, followed);
  }

  #setSnapshot(heard: Snapshot): void {
    const { me, memory } = this.#state;
    const ahead = this.#ahead;
    // The pad takes a new game object for a change, so a mere confirmation keeps the one that is shown.
    const isShown = ahead?.lastAction === heard.game.lastAction && isSameData(ahead, heard.game);
    const confirmed = memory.pending.findIndex(({ id }) => id === heard.origin.taken[me.key]?.id);
    const pending = confirmed < 0 ? memory.pending : memory.pending.slice(confirmed + 1);
    if (pending.length === 0) this.#ahead = null;
    this.#state.remember({ snapshot: isShown ? { ...heard, game: ahead } : heard, pending });
  }

  #follow(snapshot: Snapshot, status: MessageOf<'update' | 'welcome'>): void {
    const state = this.#state;
    const { game } = snapshot;
    const before = state.memory.snapshot?.game;
    const isSameGame = game.id === before?.id;
    if (hasPassed(TIMING.silence, this.#heardAt ?? -Infinity, state.env.now()))
      this.#isCatchingUp = true;
    this.#setSnapshot(snapshot);
    if (!isSameGame || replay(this.#ahead ?? game).up) this.#rematchOf = null;
    this.#heardAt = state.env.now();
    this.#isChoosing = status.isChoosing;
    this.#isSuccessor = status.successor === state.me.key;
    if (!isSameData(status.phones, state.memory.phones)) state.remember({ phones: status.phones });
    if (Math.abs(status.now - state.tableTime) >= TIMING.clockError)
      state.remember({ clockOffset: status.now - state.env.now() });
    if (before) this.#holdAfter(status.justActed, before, game);

    if (!state.mayAct) this.#losePending('removed');
    else if (!isSameGame || state.memory.pending[0]?.follows !== game.lastAction)
      this.#losePending('clash');
    this.#settleAsk();
    this.#settleRival(snapshot);
  }

  #holdAfter(actor: Key | null, before: Game, after: Game): void {
    const state = this.#state;
    if (!actor || actor === state.me.key || !state.mayAct || this.#isCatchingUp) return;
    if (after.lastAction !== before.lastAction)
      state.hold.start(state.authorOf(actor), before, after);
  }

  /** Makes the game on the screen this phone's own, with all that was waiting. */
  #keepPending(): void {
    const { env, memory } = this.#state;
    const { snapshot, pending } = memory;
    if (!snapshot || !this.#ahead) return;
    this.#state.remember({ snapshot: { ...snapshot, game: this.#ahead }, pending: [] });
    this.#ahead = null;
    env.notify({ code: 'keptHere', actions: pending });
  }

  #losePending(cause: LossCause): void {
    const { memory, games, env, lastAuthor } = this.#state;
    const actions = memory.pending;
    if (actions.length === 0) return;
    const ahead = this.#ahead;
    const table = games.find(({ id }) => id === ahead?.id);
    const kept = ahead && table ? commonStart(ahead.entries, table.entries) : 0;
    // While the table plays on, a single lost turn is entered again and needs no copy.
    const dispensable = cause === 'ended' ? 0 : 1;
    const copy = ahead && ahead.entries.length - kept > dispensable ? ahead : null;
    this.#ahead = null;
    this.change({ pending: [] });
    env.notify({ code: 'lost', actions, cause, to: lastAuthor, copy });
  }

  #settleAsk(): void {
    const { env, me, memory, mayAct } = this.#state;
    if (!memory.ask) return;
    const answer = memory.phones.find(({ key }) => key === me.key)?.ask;
    const isDeclined = answer?.id === memory.ask && answer.isDeclined;
    if (isDeclined || mayAct) this.change({ ask: null });
    if (isDeclined) env.notify({ code: 'declined' });
  }

  #settleRival(snapshot: Snapshot): void {
    const { env, memory, mayAct } = this.#state;
    if (!memory.rival) return;
    // A watcher cannot offer its record, and waits a while in case an allowed phone has the same.
    const hasWaited =
      !mayAct && !this.#isChoosing && hasPassed(TIMING.offer, this.#rivalSince, env.now());
    if (includes(snapshot, memory.rival)) this.#state.remember({ rival: null });
    else if (hasWaited || wasPassedOver(snapshot, memory.rival)) this.#state.setRivalAside();
  }

  #report(isLeaving: boolean): void {
    if (!this.#contact) return;
    const { env, memory, mayAct } = this.#state;
    const now = env.now();
    const corrected = memory.earlier.filter(({ id }) => this.#corrected.includes(id));
    const hasOffer = memory.rival !== null || corrected.length > 0;
    const offers = hasOffer && mayAct && hasPassed(TIMING.offer, this.#offeredAt, now);
    if (offers) this.#offeredAt = now;
    this.#reportCount += 1;
    this.#reportedAt = now;
    this.#hasReport = false;
    env.send(this.#contact.keeper, {
      kind: 'report',
      run: this.#contact.run,
      count: this.#reportCount,
      name: memory.name,
      ask: memory.ask,
      actions: memory.pending,
      isFresh: !hasPassed(TIMING.hold, this.#actedAt, now),
      rematchOf: this.#rematchOf,
      corrected: offers ? corrected : [],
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
