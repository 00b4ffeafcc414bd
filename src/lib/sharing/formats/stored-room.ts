import * as v from 'valibot';
import type { Result } from '$lib/util/result';
import { read, type Flaw } from '$lib/formats/flaw';
import { parseJson } from '$lib/util/plain-data';
import { FORMAT_VERSION } from '$lib/formats/restore';
import { CountSchema, IdSchema, NameSchema, TimeSchema } from '$lib/formats/schema/fields';
import { ActionSchema, writeAction } from './action-schema';
import { PatchSchema } from './patch';
import {
  EndReasonSchema,
  GrantChainSchema,
  OriginSchema,
  PhonesSchema,
  RivalSchema,
} from './sharing-schema';
import { KeySchema, hex } from '$lib/relay/keys';

const version = v.pipe(CountSchema, v.maxValue(FORMAT_VERSION));

/** What a phone needs to connect to a table. */
const CredentialsSchema = v.object({
  code: v.string(),
  /** Both come from the code by a slow hash, and are kept so that a reload need not wait for it. */
  topic: hex(16),
  cipherKey: hex(32),
  secretKey: hex(32),
  relays: v.array(v.string()),
});
export type Credentials = v.InferOutput<typeof CredentialsSchema>;

/** A game's id at the table and on this phone, which differ if it is a copy here. */
const GameIdsSchema = v.object({ shared: IdSchema, local: IdSchema });
export type GameIds = v.InferOutput<typeof GameIdsSchema>;

/** What a phone needs to come back to its table. The games are stored like any others. */
const RoomSchema = v.pipe(
  v.object({
    version,
    ...CredentialsSchema.entries,
    ids: GameIdsSchema,
    earlierIds: v.optional(v.array(GameIdsSchema)),
    playedAt: TimeSchema,
    heardAt: TimeSchema,
    /** The chain of grants. */
    charter: GrantChainSchema,
    origin: OriginSchema,
    phones: PhonesSchema,
    name: v.nullable(NameSchema),
    ask: v.nullable(IdSchema),
    pending: v.array(ActionSchema),
    rival: v.nullable(RivalSchema),
    clockOffset: v.optional(v.pipe(v.number(), v.integer()), 0),
    endReason: v.optional(v.nullable(EndReasonSchema), null),
    /** Only in version 3: the games that the phone had slept through, from the one that it last saw. */
    lacking: v.optional(v.array(IdSchema), []),
  }),
  v.transform(({ version, charter, earlierIds, lacking, ...room }) => ({
    ...room,
    chain: charter,
    earlierIds:
      earlierIds ??
      room.origin.past
        .filter((id) => lacking.indexOf(id) < 1)
        .map((id) => ({ shared: id, local: id })),
  })),
);
export type StoredRoom = v.InferOutput<typeof RoomSchema>;

export function writeRoom({ chain, pending, ...room }: StoredRoom): string {
  return JSON.stringify({
    ...room,
    version: FORMAT_VERSION,
    charter: chain,
    pending: pending.map(writeAction),
  });
}

export function restoreRoom(text: string): Result<StoredRoom, Flaw> {
  return read(RoomSchema, parseJson(text));
}

/** A game as it stood at the end. Records only grow, so a patch cuts the stored one back to that. */
const FinalGameSchema = v.object({ ids: GameIdsSchema, patch: PatchSchema });
export type FinalGame = v.InferOutput<typeof FinalGameSchema>;

/** A sharing that this phone ended, and still has to tell absent phones about. */
const EndedRoomSchema = v.object({
  credentials: CredentialsSchema,
  endedAt: TimeSchema,
  reason: EndReasonSchema,
  chain: GrantChainSchema,
  origin: OriginSchema,
  /** The phones that had joined. No other is sent the games. */
  guests: v.array(KeySchema),
  game: FinalGameSchema,
  earlier: v.array(FinalGameSchema),
});
export type EndedRoom = v.InferOutput<typeof EndedRoomSchema>;

export function writeEndedRooms(rooms: EndedRoom[]): string {
  return JSON.stringify({ version: FORMAT_VERSION, rooms });
}

export function restoreEndedRooms(text: string): Result<{ rooms: EndedRoom[] }, Flaw> {
  return read(v.object({ version, rooms: v.array(EndedRoomSchema) }), parseJson(text));
}

/** Enough for a guest who left a table to be the same phone on joining it again. It does not hold the code. */
const LeftRoomSchema = v.object({ version, topic: hex(16), secretKey: hex(32) });

export function writeLeftRoom({ topic, secretKey }: Credentials): string {
  return JSON.stringify({ version: FORMAT_VERSION, topic, secretKey });
}

export function restoreLeftRoom(
  text: string | null,
): Result<v.InferOutput<typeof LeftRoomSchema>, Flaw> {
  return read(LeftRoomSchema, parseJson(text));
}
