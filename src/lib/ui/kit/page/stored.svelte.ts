import { untrack } from 'svelte';
import { health } from '$lib/storage/health.svelte';
import { watchWrites } from '$lib/storage/other-tabs';

/** Reads again when the database opens at last, as once an older tab lets go. Call it while a component starts. */
export function whenStorageReturns(read: () => unknown): void {
  const before = health.recoveries;
  $effect(() => {
    if (health.recoveries > before) untrack(read);
  });
}

/**
 * Stored data for a screen. It is read again whenever another tab writes, the page comes back into
 * view, or storage returns. Make it while a component starts.
 */
export class Stored<Value> {
  /** Null until the first read has finished. */
  value = $state.raw<Value | null>(null);
  readonly #read: (last: Value | null) => Promise<Value>;
  #crash = $state.raw<{ error: unknown } | null>(null);
  #begun = 0;
  #shown = 0;

  /**
   * `read` gives a value even when storage fails, so anything that it throws goes to the error
   * boundary. Whenever `subject` changes, the value is dropped and read afresh.
   */
  constructor(read: (last: Value | null) => Promise<Value>, subject?: () => unknown) {
    this.#read = read;
    $effect(() => {
      subject?.();
      this.value = null;
      this.#shown = this.#begun;
      untrack(() => this.reload());
      return watchWrites(() => this.reload());
    });
    whenStorageReturns(() => this.reload());
    $effect(() => {
      if (this.#crash) throw this.#crash.error;
    });
  }

  async reload(): Promise<void> {
    this.#begun += 1;
    const turn = this.#begun;
    try {
      const value = await this.#read(this.value);
      // A slow read must not replace the result of a later one.
      if (turn <= this.#shown) return;
      this.#shown = turn;
      this.value = value;
    } catch (error) {
      this.#crash = { error };
    }
  }
}
