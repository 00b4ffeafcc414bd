import { readLocal, writeLocal } from '$lib/storage/local';

/** A yes or no that this browser remembers. */
class Preference {
  readonly #key: string;
  #on: boolean;

  constructor(key: string, initial: boolean) {
    const stored = readLocal(key);
    this.#key = key;
    this.#on = $state(typeof stored === 'boolean' ? stored : initial);
  }

  get on(): boolean {
    return this.#on;
  }

  set on(value: boolean) {
    this.#on = value;
    writeLocal(this.#key, value);
  }
}

export const keysPreference = new Preference('keys', true);
export const toldOfRisk = new Preference('told-of-risk', false);
