import * as v from 'valibot';
import type { Result } from '$lib/util/result';
import { parseJson, read, type Flaw } from '../flaw';
import { FORMAT_VERSION } from '../restore';
import { CountSchema, IdSchema, NameSchema, TimeSchema } from '../schema/fields';
import { ActionSchema, writeAction } from './action-schema';
import { CharterSchema, EditionSchema, OriginSchema, PhonesSchema, hex } from './sharing-schema';

/** What a phone needs to come back to its table. The game is stored like any other. */
const RoomSchema = v.object({
  version: v.pipe(CountSchema, v.maxValue(FORMAT_VERSION)),
  code: v.string(),
  /** Made from the code by a slow hash, and kept so that a reload does not wait for that. */
  topic: hex(16),
  cipherKey: hex(32),
  secretKey: hex(32),
  relays: v.array(v.string()),
  /** The game's id at the table and on this phone, which differ if it is a copy here. */
  ids: v.object({ shared: IdSchema, local: IdSchema }),
  playedAt: TimeSchema,
  heardAt: TimeSchema,
  charter: CharterSchema,
  origin: OriginSchema,
  phones: PhonesSchema,
  name: v.nullable(NameSchema),
  ask: v.nullable(IdSchema),
  pending: v.array(ActionSchema),
  rival: v.nullable(EditionSchema),
  lacking: v.array(IdSchema),
});

export type StoredRoom = Omit<v.InferOutput<typeof RoomSchema>, 'version'>;

export function writeRoom(room: StoredRoom): string {
  return JSON.stringify({
    ...room,
    version: FORMAT_VERSION,
    pending: room.pending.map(writeAction),
  });
}

export function restoreRoom(text: string): Result<StoredRoom, Flaw> {
  return read(RoomSchema, parseJson(text));
}
