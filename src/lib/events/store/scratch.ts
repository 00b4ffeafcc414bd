import { on } from 'svelte/events';
import * as v from 'valibot';
import { IdSchema } from '$lib/formats/schema/fields';
import { readLocalText, writeLocalText } from '$lib/storage/local';
import { newId } from '$lib/util/id';
import { parseJson } from '$lib/util/plain-data';
import { place } from '../formats/facts';
import { ReportSchema } from '../formats/report';

// What the organizer's pages hand on to one another. It is no part of an event's record or its backups.

class Scratch<Item> {
  readonly #name: string;
  readonly #schema: v.GenericSchema<unknown, Item[]>;

  constructor(name: string, item: v.GenericSchema<unknown, Item>) {
    this.#name = name;
    this.#schema = v.fallback(v.array(item), []);
  }

  read(event: string): Item[] {
    return v.parse(this.#schema, parseJson(readLocalText(`${this.#name}:${event}`)));
  }

  /** Calls back when another tab has written. Returns how to stop. */
  watch(event: string, callback: () => void): () => void {
    return on(window, 'storage', ({ key }) => {
      if (key?.endsWith(`${this.#name}:${event}`)) callback();
    });
  }

  write(event: string, items: readonly Item[]): void {
    writeLocalText(`${this.#name}:${event}`, items.length > 0 ? JSON.stringify(items) : null);
  }
}

/** The games in progress. Phones repeat them when they wake. */
export const interimReports = new Scratch(
  'event-live',
  v.object({ ...place, report: ReportSchema }),
);

/** Totals that are typed, and not yet saved. */
export const drafts = new Scratch(
  'event-drafts',
  v.object({ draw: IdSchema, person: IdSchema, text: v.string() }),
);

const copies = new Scratch('event-copy', IdSchema);

/** What tells this browser's copy of an event from one that a backup made, here or elsewhere. */
export function copyIdOf(event: string): string {
  const [id = newId()] = copies.read(event);
  copies.write(event, [id]);
  return id;
}

export function forgetScratch(event: string): void {
  for (const scratch of [interimReports, drafts, copies]) scratch.write(event, []);
}
