import * as v from 'valibot';
import type { Game } from '$lib/game/record/record';
import { FORMAT_VERSION, restoreGame } from '../restore';
import { AuthorSchema, CountSchema, IdSchema } from '../schema/fields';

// What phones that share a game both send to each other and store. docs/sharing.md explains them.

export const hex = (bytes: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${2 * bytes}}$`)));

/** A phone's public key, which is all that it is known by. */
export const KeySchema = hex(32);
export type Key = string;

export const PHONE_LIMIT = 40;
const keys = v.array(KeySchema);

/** One scorekeeper's signed word on who else may enter turns. */
const GrantSchema = v.object({
  keeper: KeySchema,
  version: CountSchema,
  allowed: keys,
  removed: keys,
  signature: hex(64),
});
export type Grant = v.InferOutput<typeof GrantSchema>;

/** The last grant of each scorekeeper in turn. A grant's index is its epoch. */
export const CharterSchema = v.object({
  salt: IdSchema,
  grants: v.pipe(v.array(GrantSchema), v.minLength(1)),
});
export type Charter = v.InferOutput<typeof CharterSchema>;

/** A phone as the scorekeeper last heard of it. */
const PhoneSchema = v.object({
  key: KeySchema,
  ...AuthorSchema.entries,
  isHere: v.boolean(),
  /** Its open request to keep score. */
  ask: v.nullable(v.object({ id: IdSchema, isDeclined: v.boolean() })),
});
export const PhonesSchema = v.pipe(v.array(PhoneSchema), v.maxLength(PHONE_LIMIT));
export type Phone = v.InferOutput<typeof PhoneSchema>;

/** The steps of a table's history that one scorekeeper ordered without a break, after step `from`. */
const StretchesSchema = v.array(v.object({ id: IdSchema, from: CountSchema }));

/** A point in a table's history, and the way that led to it. A step is an action or a new game. */
const PlaceSchema = v.object({
  stretches: StretchesSchema,
  step: CountSchema,
  lastAction: v.nullable(IdSchema),
});
export type Place = v.InferOutput<typeof PlaceSchema>;

/** For each phone, the latest action that it sent and the record took. */
export const TakenSchema = v.record(KeySchema, v.object({ id: IdSchema, step: CountSchema }));

/** How a shared record came to be as it is. */
export const OriginSchema = v.object({
  stretches: StretchesSchema,
  /** The step at which this game began. */
  offset: CountSchema,
  taken: TakenSchema,
  /** The ids of the games before this one, oldest first. */
  past: v.array(IdSchema),
  /** Where the records that the table did not go on with had got to. */
  passedOver: v.array(PlaceSchema),
});
export type Origin = v.InferOutput<typeof OriginSchema>;

/** The shared record as one phone has it. */
export interface Edition {
  game: Game;
  origin: Origin;
}

/** A game inside a larger shape, which is still checked by `restoreGame`. */
export const WholeGameSchema: v.GenericSchema<unknown, Game> = v.pipe(
  v.unknown(),
  v.transform((found): unknown => {
    const game = restoreGame(found, FORMAT_VERSION);
    return game.ok ? game.value : null;
  }),
  v.custom<Game>((game) => game !== null),
);

export const EditionSchema = v.object({ game: WholeGameSchema, origin: OriginSchema });
