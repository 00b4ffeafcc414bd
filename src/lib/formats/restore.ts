import * as v from 'valibot';
import { fittedDraft } from '$lib/game/draft';
import type { Entry, Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import type { Person } from '$lib/reports/people/people';
import type { Rules } from '$lib/rules/rules';
import { accept, refuse, type Result } from '$lib/util/result';
import { read, type Flaw } from './flaw';
import { FirstListingSchema, fromFormat1, peopleInFormat1 } from './format-1';
import type { Revision } from './schema/fields';
import { GameSchema, growthSchema } from './schema/game-schema';
import { RuleSetSchema, RulesSchema, type RuleSet } from './schema/rules-schema';
import {
  ListingSchema,
  NoteSchema,
  PersonSchema,
  RowSchema,
  type Listing,
  type Note,
} from './schema/stored-schema';

// Whatever comes from a file, a link or the browser's storage is checked, given its defaults and
// upgraded here, or refused with a flaw that the caller must report.

/** The version of everything that holds a game: database rows, the journal, backups and links. */
export const FORMAT_VERSION = 4;

export interface StoredGame {
  game: Game;
  revision: Revision;
  deletedAt: number | null;
}

function withDraftInPlay(game: Game): Result<Game, Flaw> {
  const isInPlay = !game.draft || fittedDraft(replay(game), game.draft) === game.draft;
  return isInPlay ? accept(game) : refuse({ code: 'damaged', cause: 'taps', part: 'draft' });
}

export function restoreGame(found: unknown, version: number): Result<Game, Flaw> {
  const game = read(GameSchema, found);
  if (!game.ok) return game;
  return version === 1 ? accept(fromFormat1(game.value)) : withDraftInPlay(game.value);
}

/** A game that we hold, extended by further entries and a draft that have yet to be checked. */
export function restoreGrowth(known: Game, found: unknown): Result<Game, Flaw> {
  const game = read(growthSchema(known), found);
  return game.ok ? withDraftInPlay(game.value) : game;
}

export function restoreRules(found: unknown): Result<Rules, Flaw> {
  const rules = read(v.object({ rules: RulesSchema }), { rules: found });
  return rules.ok ? accept(rules.value.rules) : rules;
}

export function restoreRuleSet(found: unknown): Result<RuleSet, Flaw> {
  return read(RuleSetSchema, found);
}

/** A game from its row in the database and the entries stored for it. */
export function restoreRow(found: object, entries: unknown[]): Result<StoredGame, Flaw> {
  const row = read(RowSchema, found);
  if (!row.ok) return row;
  const { format, entryCount, revision, deletedAt } = row.value;
  if (entryCount !== entries.length)
    return refuse({ code: 'damaged', cause: 'entriesLost', part: 'other' });
  const game = restoreGame({ ...found, entries }, format);
  return game.ok ? accept({ game: game.value, revision, deletedAt }) : game;
}

export function restoreNote(found: unknown): Result<Note, Flaw> {
  return read(NoteSchema, found);
}

/** The game that a note makes, after the stored entries that it follows. */
export function restoreNotedGame(note: Note, stored: readonly Entry[]): Result<Game, Flaw> {
  if (stored.length < note.from)
    return refuse({ code: 'damaged', cause: 'entriesLost', part: 'other' });
  return restoreGame(
    { ...note.head, entries: [...stored.slice(0, note.from), ...note.entries] },
    note.version,
  );
}

export function isListing(found: unknown): found is Listing {
  return v.is(ListingSchema, found);
}

export function restorePerson(found: unknown): Result<Person, Flaw> {
  return read(PersonSchema, found);
}

/** Gives the listings of database 1 the fields that lists sort by, and finds the people in them. */
export function upgradeListings(
  found: unknown[],
  now: number,
): { sortable: object[]; people: Person[] } {
  const listings = found
    .filter((row) => v.is(FirstListingSchema, row))
    .sort((a, b) => b.playedAt - a.playedAt);
  return {
    sortable: listings.map((listing) => ({
      ...listing,
      order: Math.min(listing.playedAt, now),
      stage: listing.over ? 'over' : 'round',
    })),
    people: peopleInFormat1(
      listings.filter(({ deletedAt, damaged }) => deletedAt === null && !damaged),
    ),
  };
}
