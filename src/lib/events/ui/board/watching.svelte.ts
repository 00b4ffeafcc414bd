import type { Board } from '../../board';
import type { Card } from '../../cards';
import { EventConnection } from '../../protocol/connection.svelte';
import { CODE_SALT } from '../../protocol/keys';
import { Watcher } from '../../protocol/watcher';
import { founderCheck } from '$lib/relay/founder-check';
import { workerHasher } from '$lib/relay/hasher';
import { newSecretKey, signerOf } from '$lib/relay/signer';
import t from '$messages/eventBoard';
import relay from '$messages/relay';
import { noteCopy, resumeReports } from '../card/table-connection.svelte';

const ANSWER_WITHIN_MS = 15_000;

/** An event as a screen with its code sees it. Make it in a component. */
export class Watching {
  board = $state.raw<Board | null>(null);
  played = $state.raw<Card[]>([]);
  #isInTouch = $state(true);
  #hasOtherVersion = $state(false);
  #hasFailed = $state(false);
  #watcher: Watcher | null = null;
  readonly #startedAt = Date.now();
  readonly connection = new EventConnection((now) => this.#tick(now));

  constructor(code: string) {
    void this.#connect(code);
    void this.#findPlayed(code);
    $effect(() => () => this.connection.close());
  }

  /** Why there is no board, or why it may be out of date. */
  get problem(): string | null {
    const { problem } = this.connection;
    if (this.#hasFailed) return relay.offline;
    if (problem === 'refused') return relay.refused;
    if (this.board) return this.#isInTouch || this.board.isOver ? null : t.stale;
    if (this.#hasOtherVersion) return t.otherVersion;
    if (problem) return relay[problem];
    return this.#isInTouch ? null : t.noAnswer;
  }

  async #findPlayed(code: string): Promise<void> {
    this.played = [...(await resumeReports()).values()]
      .filter(
        ({ card, delivery }) => card.code === code && delivery.report?.isOver && !delivery.refusal,
      )
      .map(({ card }) => card);
  }

  async #connect(code: string): Promise<void> {
    const secrets = await workerHasher.secretsOf(code);
    this.#hasFailed = !secrets;
    if (!secrets) return;
    const sender = this.connection.open('boards', signerOf(newSecretKey()), secrets, {
      onmessage: (from, message) => {
        watcher.receive(from, message, Date.now());
        this.board = watcher.board;
        if (watcher.copy) noteCopy(code, watcher.copy);
      },
      onup: () => watcher.ask(Date.now()),
      onotherversion: () => (this.#hasOtherVersion = true),
    });
    // A board that came while its sender's key was being checked is asked for again.
    const isFounder = founderCheck(workerHasher, code, () => watcher.ask(Date.now()));
    const watcher = new Watcher(sender, (key) => isFounder(key, CODE_SALT) === true);
    this.#watcher = watcher;
  }

  #tick(now: number): void {
    this.#watcher?.tick(now);
    this.#isInTouch =
      now - this.#startedAt < ANSWER_WITHIN_MS || (this.#watcher?.isInTouch(now) ?? false);
  }
}
