import * as v from 'valibot';
import { AIMS, type Aim } from '$lib/advice/question';
import { parseJson } from '$lib/util/plain-data';
import type { PlayerId } from '$lib/game/record/record';
import { readLocalText, writeLocalText } from '$lib/storage/local';

/** Something that this browser remembers. It belongs to the device, and is in no record. */
export class Preference<Value> {
  readonly #key: string;
  #value: Value;

  constructor(key: string, schema: v.GenericSchema<Value>, initial: Value) {
    const stored = parseJson(readLocalText(key));
    this.#key = key;
    this.#value = $state.raw(v.is(schema, stored) ? stored : initial);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    writeLocalText(this.#key, JSON.stringify(value));
  }
}

export const keysOn = new Preference('keys', v.boolean(), true);
export const largeText = new Preference('large-text', v.boolean(), false);
export const soundsOn = new Preference('sounds', v.boolean(), false);
export const voiceOn = new Preference('voice', v.boolean(), false);
export const toldOfRisk = new Preference('told-of-risk', v.boolean(), false);
export const askedToInstall = new Preference('asked-to-install', v.boolean(), false);
export const adviceAim = new Preference<Aim>('aim', v.picklist(AIMS), 'win');
export const chancesOn = new Preference('chances', v.boolean(), false);
/** The players who last chose to enter totals. */
export const pointsTable = new Preference<PlayerId[]>('points-table', v.array(v.string()), []);
