import * as v from 'valibot';
import type { Game } from '$lib/game/record/record';
import { KeySchema, hex } from '$lib/relay/keys';
import { FORMAT_VERSION, restoreGame } from '$lib/formats/restore';
import { AuthorSchema, CountSchema, IdSchema } from '$lib/formats/schema/fields';

// Shapes that phones both send to each other and store. docs/protocols.md explains them.

export const PHONE_LIMIT = 40;
const keys = v.array(KeySchema);

/** One scorekeeper's signed list of the phones that may enter turns, and of those it removed. */
const GrantSchema = v.object({
  keeper: KeySchema,
  version: CountSchema,
  allowed: keys,
  removed: keys,
  signature: hex(64),
});
export type Grant = v.InferOutput<typeof GrantSchema>;

/** The last grant of each scorekeeper in turn. A grant's index is its epoch. */
export const GrantChainSchema = v.object({
  salt: IdSchema,
  grants: v.pipe(v.array(GrantSchema), v.minLength(1)),
});
export type GrantChain = v.InferOutput<typeof GrantChainSchema>;

/** A phone as the scorekeeper last heard of it. */
const PhoneSchema = v.object({
  key: KeySchema,
  ...AuthorSchema.entries,
  isHere: v.boolean(),
  /** It stopped following, and so will not come back as a phone that is only asleep would. */
  hasLeft: v.optional(v.boolean(), false),
  /** Its open request to keep score. */
  ask: v.nullable(v.object({ id: IdSchema, isDeclined: v.boolean() })),
});
export const PhonesSchema = v.pipe(v.array(PhoneSchema), v.maxLength(PHONE_LIMIT));
export type Phone = v.InferOutput<typeof PhoneSchema>;

/**
 * A table's history is a series of steps, each an action or a new game. A stretch is the steps
 * after `from` that one scorekeeper put in order without a break.
 */
const StretchesSchema = v.array(v.object({ id: IdSchema, from: CountSchema }));

/** A point in a table's history, with the stretches that led to it. */
const CheckpointSchema = v.object({
  stretches: StretchesSchema,
  step: CountSchema,
  lastAction: v.nullable(IdSchema),
});
export type Checkpoint = v.InferOutput<typeof CheckpointSchema>;

/** For each phone, its latest action that the scorekeeper accepted. */
export const TakenSchema = v.record(KeySchema, v.object({ id: IdSchema, step: CountSchema }));

/** How a shared record came to be as it is. */
export const OriginSchema = v.object({
  stretches: StretchesSchema,
  /** Added to the game's count of actions, it gives the table's step. */
  offset: CountSchema,
  taken: TakenSchema,
  /** The ids of the table's earlier games, oldest first. */
  past: v.array(IdSchema),
  /** Where each record that the table rejected had got to, so that it is not offered again. */
  passedOver: v.array(CheckpointSchema),
});
type Origin = v.InferOutput<typeof OriginSchema>;

/** The table's current game as one phone has it. */
export interface Snapshot {
  game: Game;
  origin: Origin;
}

/** A game inside a larger shape. It is checked like a game from a file. */
export const WholeGameSchema: v.GenericSchema<unknown, Game> = v.pipe(
  v.unknown(),
  v.transform((found): unknown => {
    const game = restoreGame(found, FORMAT_VERSION);
    return game.ok ? game.value : null;
  }),
  v.custom<Game>((game) => game !== null),
);

/** A snapshot with play that the scorekeeper's lacks, and the games before it that the scorekeeper has not finished. */
export const RivalSchema = v.object({
  game: WholeGameSchema,
  origin: OriginSchema,
  earlier: v.optional(v.array(WholeGameSchema), []),
});
export type Rival = v.InferOutput<typeof RivalSchema>;

/** The scorekeeper ended the sharing, or went on to a game that is not shared. */
export const EndReasonSchema = v.picklist(['ended', 'movedOn']);
export type EndReason = v.InferOutput<typeof EndReasonSchema>;
