import { readMessage, type Message, type MessageOf } from '../formats/messages';
import { prefixOf } from '../formats/patch';
import { PHONE_LIMIT, type EndReason, type GrantChain } from '../formats/sharing-schema';
import type { Key } from '$lib/relay/keys';
import type { Action } from '$lib/game/actions';
import type { Game } from '$lib/game/record/record';
import { reduce } from '$lib/game/reduce';
import type { Refusal } from '$lib/game/refusals';
import { mergeCopies } from '$lib/reports/merge-copies';
import { Follower } from './follower';
import { compareWithTable, versionOf } from './game-versions';
import {
  grantOf,
  hasTakenOver,
  isGenuine,
  mayEnd,
  withNewKeeper,
  yieldsTo,
  type Identity,
} from './grants';
import { Keeper } from './keeper';
import { PeerState, type Environment, type Memory } from './peer-state';
import { withPhone } from './roster';
import { withOutsideChange } from './snapshot';
import { TIMING, Throttle, hasPassed } from './timing';

/** One phone at a table. It finds out who keeps score, and is the scorekeeper or follows. */
export class Peer {
  readonly state: PeerState;
  readonly #throttle = new Throttle();
  /** When each phone's claim to keep score was last rejected, so that it is not asked at every tap. */
  readonly #refusedAt = new Map<Key, number>();
  /** Messages that wait for the slow check of the first scorekeeper's key against the code. */
  readonly #unverified = new Map<Key, Message>();
  /** When this phone last woke or reconnected. A silence before that says nothing of the scorekeeper. */
  #listeningSince: number;
  #role: Keeper | Follower;
  #nonce: string;
  #needsWholeGame = false;
  #needsWelcome = false;
  #isFinished = false;
  #otherVersion: 'older' | 'newer' | null = null;

  constructor(env: Environment, me: Identity, memory: Memory) {
    const { chain, snapshot, endReason } = memory;
    this.state = new PeerState(env, me, memory);
    this.#nonce = env.newId();
    this.#listeningSince = env.now();
    const keeps = chain && snapshot && !endReason && grantOf(chain).keeper === me.key;
    this.#role = keeps ? new Keeper(this.state, chain, snapshot) : new Follower(this.state);
  }

  get keeper(): Keeper | null {
    return this.#role instanceof Keeper ? this.#role : null;
  }

  get follower(): Follower | null {
    return this.#role instanceof Follower ? this.#role : null;
  }

  /** Whether it has left, or the sharing has ended and it has the final record. It then does nothing more. */
  get isFinished(): boolean {
    return this.#isFinished;
  }

  /** Whether the scorekeeper's version of the app is older or newer, while that keeps the two apart. */
  get otherVersion(): 'older' | 'newer' | null {
    return this.isInStep ? null : this.#otherVersion;
  }

  /** Whether this phone's record is known to have been the scorekeeper's a moment ago. */
  get isInStep(): boolean {
    return !this.follower || !this.#hasWaited(TIMING.silence, this.follower.heardAt);
  }

  /** Whether the scorekeeper has not been heard for long enough to be missed. */
  get isSilent(): boolean {
    return !this.isInStep && this.#hasWaited(TIMING.silence, this.#listeningSince);
  }

  /** Applies an action to the current game, or to the earlier one with this id. */
  act(given: Action, gameId?: string): Refusal | null {
    const { state } = this;
    if (!state.mayAct) return { code: 'watching' };
    const { earlier, clockOffset } = state.memory;
    const action = { ...given, at: given.at + clockOffset, by: state.authorOf(state.me.key) };
    const game = earlier.find(({ id }) => id === gameId);
    if (!game) return this.#role.act(action);
    const next = reduce(game, action);
    if (!next.ok) return next.refusal;
    this.#correctEarlier(next.value);
    return null;
  }

  /** Takes one of the table's games that changed on this phone without an action, as by an import. */
  takeOutsideChange(own: Game): void {
    const { state } = this;
    const { snapshot } = state.memory;
    const table = state.games.find(({ id }) => id === own.id);
    const relation = table && compareWithTable(own, table);
    if (!snapshot || !table || relation === 'behind') return;
    if (relation === 'diverged' || !state.mayAct) return state.setAside(own);
    const game = mergeCopies(table, own) ?? own;
    if (table !== snapshot.game) return this.#correctEarlier(game);
    this.#role.offer({ ...withOutsideChange(snapshot, game, state.env.newId()), earlier: [] });
  }

  setName(name: string | null): void {
    this.state.remember({ name });
    this.keeper?.setName(name);
    this.follower?.change({});
  }

  askToKeepScore(asks: boolean): void {
    this.follower?.change({ ask: asks ? this.state.env.newId() : null });
  }

  /** Makes this allowed phone the scorekeeper, with all that its screen shows. */
  becomeKeeper(): void {
    const { follower, state } = this;
    const { chain, snapshot, pending, phones } = state.memory;
    if (!follower || !state.mayAct || !chain || !snapshot) return;
    const away = this.isSilent
      ? withPhone(phones, grantOf(chain).keeper, { isHere: false })
      : phones;
    state.remember({ phones: away, ask: null });
    const keeper = new Keeper(state, withNewKeeper(state.me, chain), snapshot);
    this.#role = keeper;
    for (const action of pending) keeper.act(action);
    state.remember({ pending: [] });
    state.env.notify({ code: 'becameKeeper' });
  }

  /**
   * The scorekeeper ends the sharing for everyone, and gives this reason. Any other phone only
   * leaves. With `keepsPending` its unconfirmed taps stay in its game, if the table still plays on.
   */
  leave(reason: EndReason = 'ended', { keepsPending = true } = {}): void {
    if (this.#isFinished) return;
    this.keeper?.end(reason);
    this.follower?.leave({ keepsPending: keepsPending && this.state.mayAct });
    this.#isFinished = true;
  }

  /** Takes the text of a message that is known to be signed by this key. */
  receive(from: Key, text: string): void {
    if (from === this.state.me.key || this.#isFinished) return;
    const message = readMessage(text);
    if (message.ok) this.#handle(from, message.value);
    else if (message.refusal.code !== 'malformed')
      this.#noteOtherVersion(from, message.refusal.code, message.refusal.kind);
  }

  /** Sends whatever is due. Call it after each change, and a few times a second. */
  sendDue(): void {
    for (const [from, message] of [...this.#unverified]) {
      this.#unverified.delete(from);
      this.#handle(from, message);
    }
    if (this.#isFinished) return;
    const { follower } = this;
    const isLost = follower && this.#hasWaited(2 * TIMING.beat, follower.heardAt);
    const hasEnded = this.state.memory.endReason !== null;
    const needsWelcome = follower && (this.#needsWelcome || follower.isCatchingUp);
    if (isLost || hasEnded || needsWelcome) this.#greet(null, TIMING.beat);
    if (!hasEnded) this.#role.sendDue();
  }

  /** Gets back in touch at once, when the phone has woken or its connection has come back. */
  resume(): void {
    if (this.#isFinished) return;
    this.#listeningSince = this.state.env.now();
    this.#greet(null, 0);
    this.follower?.resume();
    this.keeper?.announce();
  }

  #hasWaited(wait: number, since: number | null): boolean {
    return hasPassed(wait, since ?? -Infinity, this.state.env.now());
  }

  #correctEarlier(game: Game): void {
    this.state.setEarlier(game);
    this.keeper?.beginRun();
    // A follower offers the game once a welcome shows that the scorekeeper's is older. The answer
    // to a hello from before this change would not show that.
    this.#nonce = this.state.env.newId();
    this.#needsWelcome = true;
  }

  #handle(from: Key, message: Message): void {
    if (this.#isFinished || message.kind === 'takenOver') return;
    if ('chain' in message && this.#mustWait(from, message)) return;
    if (message.kind === 'end' || message.kind === 'final') return this.#takeEnd(from, message);
    if (this.state.memory.endReason) return;
    switch (message.kind) {
      case 'hello':
        return this.keeper?.welcome(from, message);
      case 'welcome':
        return this.#takeWelcome(from, message);
      case 'update':
        if (!this.follower?.takeUpdate(from, message)) this.#greet(from, TIMING.hello);
        if (this.follower?.isSuccessor) this.becomeKeeper();
        return;
      case 'report':
        return this.keeper?.takeReport(from, message);
    }
  }

  #mustWait(from: Key, message: MessageOf<'welcome' | 'end' | 'final'>): boolean {
    const { me, memory } = this.state;
    const { grants, salt } = message.chain;
    if (memory.chain || me.isFounder(grants[0].keeper, salt) !== 'checking') return false;
    if (this.#unverified.size < PHONE_LIMIT) this.#unverified.set(from, message);
    return true;
  }

  #greet(to: Key | null, wait: number): void {
    const { env, memory, games } = this.state;
    if (to && !this.#hasWaited(TIMING.beat, this.#refusedAt.get(to) ?? null)) return;
    if (!this.#throttle.allows(`${to} ${this.#nonce} ${wait}`, env.now(), wait)) return;
    const game = this.#needsWholeGame ? null : memory.snapshot?.game;
    env.send(to, {
      kind: 'hello',
      nonce: this.#nonce,
      prefix: game ? prefixOf(game) : null,
      held: games.map(versionOf),
    });
  }

  #isKeeperOf(from: Key, chain: GrantChain): boolean {
    return (
      grantOf(chain).keeper === from && isGenuine(this.state.me, chain, this.state.memory.chain)
    );
  }

  #takeWelcome(from: Key, welcome: MessageOf<'welcome'>): void {
    const { env, memory } = this.state;
    if (welcome.nonce !== this.#nonce) return;
    const yields = !memory.chain || yieldsTo(memory.chain, welcome.chain);
    if (!this.#isKeeperOf(from, welcome.chain) || !yields) {
      this.#refusedAt.set(from, env.now());
      return;
    }
    const { keeper } = this;
    const follower = this.follower ?? new Follower(this.state);
    this.#nonce = env.newId();
    this.#needsWholeGame = !follower.takeWelcome(from, welcome);
    if (this.#needsWholeGame) return this.#greet(from, TIMING.hello);
    this.#role = follower;
    this.#needsWelcome = false;
    this.#otherVersion = null;
    if (keeper && keeper.successor !== from) env.notify({ code: 'gaveWay' });
    if (follower.isSuccessor) this.becomeKeeper();
  }

  #takeEnd(from: Key, message: MessageOf<'end' | 'final'>): void {
    const { chain, snapshot } = this.state.memory;
    if (!this.#isKeeperOf(from, message.chain)) return;
    if (chain && !mayEnd(chain, message.chain, message.reason)) {
      if (hasTakenOver(chain, message.chain)) this.#overruleEnd(from, chain);
      return;
    }
    this.keeper?.choose('ours');
    const follower = this.follower ?? new Follower(this.state);
    this.#role = follower;
    this.state.remember({ endReason: message.reason });

    // A scorekeeper who has been removed since can still end the sharing, but not change a game.
    const isTrusted = snapshot && chain && !grantOf(chain).removed.includes(from);
    const hasAll = message.kind === 'end' && follower.hasUpdate(message.lastUpdate);
    if (!isTrusted || hasAll) return this.leave();
    if (message.kind === 'final' && message.nonce === this.#nonce) {
      if (!message.record || follower.takeFinal(message.record)) return this.leave();
      this.#needsWholeGame = true;
    }
    this.#greet(from, TIMING.hello);
  }

  #overruleEnd(from: Key, chain: GrantChain): void {
    const { env, memory } = this.state;
    // If it has joined again since, this is only an old message.
    if (!memory.phones.some(({ key, isHere }) => key === from && isHere))
      this.keeper?.noteDeparture(from);
    if (this.#throttle.allows(`taken over ${from}`, env.now(), TIMING.hello))
      env.send(from, { kind: 'takenOver', chain });
  }

  #noteOtherVersion(from: Key, theirs: 'older' | 'newer', kind: string): void {
    const { env } = this.state;
    if (this.keeper && kind === 'hello') {
      env.send(from, { kind: 'otherVersion' });
      if (this.#throttle.allows(`version ${from}`, env.now(), Infinity))
        env.notify({ code: 'otherVersion', theirs });
    } else if (kind !== 'hello') {
      this.#otherVersion = theirs;
    }
  }
}
