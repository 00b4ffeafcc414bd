import type { Board } from '$lib/events/board';
import { Connection } from '$lib/events/link/connection.svelte';
import { isFounder } from '$lib/events/link/keys';
import { SILENCE_MS } from '$lib/events/link/line';
import { Watcher } from '$lib/events/link/watcher';
import { workerHasher } from '$lib/live/wire/hasher';
import { newSecretKey, signerOf } from '$lib/live/wire/signer';
import t from '$messages/eventBoard';
import live from '$messages/live';

/** An event as a screen with its code sees it. Make it in a component. */
export class Watching {
  board = $state.raw<Board | null>(null);
  #isInTouch = $state(true);
  #hasOtherVersion = $state(false);
  #hasFailed = $state(false);
  #watcher: Watcher | null = null;
  readonly #startedAt = Date.now();
  readonly #connection = new Connection((now) => this.#tick(now));

  constructor(code: string) {
    void this.#connect(code);
    $effect(() => () => this.#connection.close());
  }

  /** Why there is no board, or why it may be out of date. */
  get problem(): string | null {
    const { problem } = this.#connection;
    if (this.#hasFailed) return live.relay.offline;
    if (this.board) return this.#isInTouch || this.board.isOver ? null : t.stale;
    if (this.#hasOtherVersion) return t.otherVersion;
    if (problem) return live.relay[problem];
    return this.#isInTouch ? null : t.noAnswer;
  }

  async #connect(code: string): Promise<void> {
    const secrets = await workerHasher.secretsOf(code);
    this.#hasFailed = !secrets;
    if (!secrets) return;
    const line = this.#connection.open('boards', signerOf(newSecretKey()), secrets, {
      onmessage: (from, message) =>
        watcher
          .receive(from, message, Date.now())
          .then(() => (this.board = watcher.board))
          .catch(() => undefined),
      onup: () => watcher.ask(Date.now()),
      onotherversion: () => (this.#hasOtherVersion = true),
    });
    const watcher = new Watcher(line, (key) => isFounder(code, key));
    this.#watcher = watcher;
  }

  #tick(now: number): void {
    this.#watcher?.tick(now);
    this.#isInTouch =
      now - this.#startedAt < SILENCE_MS || (this.#watcher?.isInTouch(now) ?? false);
  }
}
