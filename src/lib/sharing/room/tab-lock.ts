import { hasPassed } from '../protocol/timing';
import type { Platform } from './platform';

const KEY = 'room-tab';
const LAPSES_AFTER_MS = 3000;

/**
 * A browser's tabs share one signing key, so only one of them may be connected with it: the
 * one that holds this lock. Web Locks would do the job, but pages on plain http have none.
 */
export class TabLock {
  readonly #platform: Platform;
  readonly #tab: string;
  /** Where nothing can be stored, no other tab can find the room either. */
  #isAlone = false;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#tab = platform.newId();
  }

  get isHeld(): boolean {
    return this.#isAlone || (this.#read()?.tab ?? this.#tab) === this.#tab;
  }

  /** Whether its holder is out of sight or gone, so that any tab in sight may take it. */
  get hasLapsed(): boolean {
    return hasPassed(LAPSES_AFTER_MS, this.#read()?.renewedAt ?? 0, this.#platform.now());
  }

  /** Takes it from any other tab, or renews it. */
  take(): void {
    this.#write(this.#platform.isVisible() ? this.#platform.now() : 0);
  }

  /** Keeps it only until another tab wants it. */
  letLapse(): void {
    this.#write(0);
  }

  #read(): { tab: string; renewedAt: number } | null {
    const [tab, time] = this.#platform.read(KEY)?.split(' ') ?? [];
    return tab ? { tab, renewedAt: Number(time) } : null;
  }

  #write(renewedAt: number): void {
    this.#isAlone = !this.#platform.write(KEY, `${this.#tab} ${renewedAt}`);
  }
}
