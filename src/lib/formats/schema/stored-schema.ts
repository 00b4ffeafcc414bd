import * as v from 'valibot';
import type { Person } from '$lib/reports/people/people';
import { STAGES, type Summary } from '$lib/reports/summary';
import { PRESET_IDS } from '$lib/rules/presets';
import { CountSchema, IdSchema, NameSchema, RevisionSchema, TimeSchema } from './fields';
import { RulesSchema } from './rules-schema';

/** What a row of the `games` table holds besides its game. Format 1 did not name itself. */
export const RowSchema = v.object({
  format: v.optional(CountSchema, 1),
  entryCount: CountSchema,
  revision: RevisionSchema,
  deletedAt: v.nullable(TimeSchema),
});

/** A page's unsaved play. It is checked as a game once it is joined to the stored entries. */
export const NoteSchema = v.object({
  version: CountSchema,
  head: v.looseObject({ id: IdSchema }),
  /** The entries from this one on; those before it are in the database. */
  from: CountSchema,
  entries: v.array(v.unknown()),
  revision: RevisionSchema,
  seen: v.record(IdSchema, CountSchema),
});

export type Note = v.InferOutput<typeof NoteSchema>;

const LabelSchema = v.union([
  v.object({ name: v.string() }),
  v.object({ preset: v.picklist(PRESET_IDS), changed: v.literal(false) }),
  v.object({ preset: v.picklist(PRESET_IDS), changed: v.literal(true), rules: RulesSchema }),
]);

const counted = {
  id: v.string(),
  name: v.string(),
  turns: v.number(),
  banked: v.number(),
  best: v.number(),
  farkles: v.number(),
  hotDice: v.number(),
};

/** A game's line in lists. One that does not fit this shape is made again from the record. */
export interface Listing extends Summary {
  /** Higher for a game that was played later on this device, whatever its clock said. */
  order: number;
  deletedAt: number | null;
  damaged: boolean;
}

export const ListingSchema: v.GenericSchema<unknown, Listing> = v.object({
  version: v.optional(CountSchema),
  id: IdSchema,
  order: v.number(),
  createdAt: TimeSchema,
  playedAt: TimeSchema,
  ruleSets: v.array(LabelSchema),
  rulesId: v.string(),
  round: v.number(),
  stage: v.picklist(STAGES),
  lastRound: v.optional(v.number()),
  isAbandoned: v.optional(v.literal(true)),
  soloScore: v.optional(v.object({ code: v.picklist(['turns', 'total']), value: v.number() })),
  deletedAt: v.nullable(TimeSchema),
  damaged: v.boolean(),
  players: v.array(v.object({ ...counted, side: v.string(), total: v.number(), won: v.boolean() })),
  formerPlayers: v.array(v.object(counted)),
});

export const PersonSchema: v.GenericSchema<unknown, Person> = v.object({
  id: IdSchema,
  name: NameSchema,
  formerNames: v.array(NameSchema),
  colour: v.nullable(CountSchema),
  sameAs: v.nullable(IdSchema),
  changedAt: v.optional(
    v.partial(v.object({ name: TimeSchema, colour: TimeSchema, sameAs: TimeSchema })),
  ),
});
