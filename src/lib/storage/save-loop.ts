import { faultOf, health } from './health.svelte';

const RETRY_MS = 1500;
/** A write that takes longer than this is reported as failing, though it is still waited for. */
const SLOW_WRITE_MS = 4000;

interface Saveable {
  /** What its faults are reported under. */
  id: string;
  isSaved(): boolean;
  /** Writes all that is unsaved at the moment. */
  write(): Promise<void>;
  onfailure?(): void;
}

/** Writes something until it is saved. While that fails, a notice says so and it is tried again. */
export class SaveLoop {
  readonly #what: Saveable;
  #saving: Promise<void> | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(what: Saveable) {
    this.#what = what;
  }

  /** Settles once all is saved, or saving has failed and will be tried again. */
  save(): Promise<void> {
    clearTimeout(this.#retry);
    this.#saving ??= this.#writeUntilSaved().finally(() => (this.#saving = null));
    return this.#saving;
  }

  async #writeUntilSaved(): Promise<void> {
    const what = this.#what;
    while (!what.isSaved()) {
      const slow = setTimeout(() => health.report(what.id, 'failed'), SLOW_WRITE_MS);
      try {
        await what.write();
        health.report(what.id, null);
      } catch (error) {
        health.report(what.id, faultOf(error));
        what.onfailure?.();
        if (!health.outdated) this.#retry = setTimeout(() => this.save(), RETRY_MS);
        return;
      } finally {
        clearTimeout(slow);
      }
    }
    // Another page may have saved what this one could not.
    health.report(what.id, null);
  }
}
