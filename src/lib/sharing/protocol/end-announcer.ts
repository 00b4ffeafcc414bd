import { readMessage, type MessageOf } from '../formats/messages';
import { patchFor } from '../formats/patch';
import type { GrantChain } from '../formats/sharing-schema';
import type { Key, Signer } from '$lib/relay/keys';
import type { EndedRoom } from '../formats/stored-room';
import type { Game } from '$lib/game/record/record';
import { gamesToSend } from './game-versions';
import { hasTakenOver, isOfSameTable } from './grants';
import type { Environment } from './peer-state';
import { TIMING, Throttle } from './timing';

/** The table's games as they stood at the end, as far as this phone still has them. */
export interface FinalGames {
  game: Game | null;
  earlier: Game[];
}

interface AnnouncerEnvironment extends Pick<Environment, 'now' | 'send'> {
  me: Signer;
  /** The table has gone on under another scorekeeper, so there is no end to announce. */
  withdraw(): void;
  /** Null if storage does not answer just now. */
  finalGames(): Promise<FinalGames | null>;
}

/** Stands in for a scorekeeper who has ended the sharing, and tells each phone that missed the end. */
export class EndAnnouncer {
  readonly #env: AnnouncerEnvironment;
  readonly #room: EndedRoom;
  readonly #throttle = new Throttle();

  constructor(env: AnnouncerEnvironment, room: EndedRoom) {
    this.#env = env;
    this.#room = room;
  }

  announce(): void {
    const { chain, reason } = this.#room;
    this.#env.send(null, { kind: 'end', chain, reason, lastUpdate: null });
  }

  async receive(from: Key, text: string): Promise<void> {
    const message = readMessage(text);
    if (!message.ok) return;
    if (!this.#throttle.allows(from + message.value.kind, this.#env.now(), TIMING.hello)) return;
    if (message.value.kind === 'hello') await this.#answer(from, message.value);
    // An update means that a guest has become the scorekeeper, and is using the code again.
    else if (message.value.kind === 'update') this.announce();
    else if (message.value.kind === 'takenOver' && this.#isOverruledBy(message.value.chain))
      this.#env.withdraw();
  }

  #isOverruledBy(theirs: GrantChain): boolean {
    const { chain, reason } = this.#room;
    return (
      reason === 'movedOn' &&
      isOfSameTable(this.#env.me, theirs, chain) &&
      hasTakenOver(theirs, chain)
    );
  }

  async #answer(to: Key, { nonce, prefix, held }: MessageOf<'hello'>): Promise<void> {
    const { chain, reason, origin, guests } = this.#room;
    const games = guests.includes(to) ? await this.#env.finalGames() : { game: null, earlier: [] };
    if (!games) return this.announce();
    const record = games.game && {
      origin,
      patch: patchFor(games.game, prefix),
      earlier: gamesToSend(games.earlier, origin.past, held),
    };
    this.#env.send(to, { kind: 'final', nonce, chain, reason, record });
  }
}
