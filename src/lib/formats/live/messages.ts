import * as v from 'valibot';
import { refuse, type Result } from '$lib/util/result';
import { parseJson, read } from '../flaw';
import { FORMAT_VERSION } from '../restore';
import { CountSchema, IdSchema, NameSchema } from '../schema/fields';
import { ActionSchema, writeAction } from './action-schema';
import {
  CharterSchema,
  EditionSchema,
  KeySchema,
  OriginSchema,
  PhonesSchema,
  TakenSchema,
  WholeGameSchema,
} from './sharing-schema';
import { HoldingSchema, SliceSchema } from './slice';

/** Add one whenever a message changes, or `reduce` answers any action differently. */
const PROTOCOL_CHANGES = 0;
/** Phones share a game only with others of the same version. */
export const LIVE_VERSION = FORMAT_VERSION + PROTOCOL_CHANGES;

/** The most actions that a phone may have unconfirmed. */
export const PENDING_LIMIT = 500;

/** How things stand, as a scorekeeper tells it. A `run` lasts until more changes than this says. */
const standing = {
  run: IdSchema,
  serial: CountSchema,
  slice: SliceSchema,
  phones: PhonesSchema,
  /** The phone that the scorekeeper is handing over to. */
  heir: v.nullable(KeySchema),
  /** Whether the table has two records to choose between. */
  isChoosing: v.boolean(),
};

const MessageSchema = v.variant('kind', [
  // A phone asks who keeps score. Only an answer with its nonce is known not to be a replay.
  v.object({ kind: v.literal('hello'), nonce: IdSchema, holding: v.nullable(HoldingSchema) }),
  v.object({
    kind: v.literal('welcome'),
    nonce: IdSchema,
    charter: CharterSchema,
    origin: OriginSchema,
    /** The count of the last report heard from that phone in this run. */
    count: CountSchema,
    ...standing,
  }),
  // The scorekeeper to everyone, at each change and every few seconds.
  v.object({ kind: v.literal('news'), taken: TakenSchema, ...standing }),
  // A follower to the scorekeeper. Each says all that is open, so any can be lost.
  v.object({
    kind: v.literal('report'),
    run: IdSchema,
    count: CountSchema,
    name: v.nullable(NameSchema),
    ask: v.nullable(IdSchema),
    actions: v.pipe(v.array(ActionSchema), v.maxLength(PENDING_LIMIT)),
    /** The finished game that it wants a rematch of, and an earlier game that it lacks. */
    rematchOf: v.nullable(IdSchema),
    lacks: v.nullable(IdSchema),
    /** A record with play that the scorekeeper's does not have. */
    rival: v.nullable(EditionSchema),
    isLeaving: v.boolean(),
  }),
  v.object({ kind: v.literal('pastGame'), id: IdSchema, game: v.nullable(WholeGameSchema) }),
  v.object({ kind: v.literal('end'), charter: CharterSchema }),
  // The answer to a hello of another version, which tells that phone only the version.
  v.object({ kind: v.literal('otherVersion') }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;
export type MessageOf<Kind extends Message['kind']> = Extract<Message, { kind: Kind }>;

export type Unread = { code: 'mangled' } | { code: 'older' | 'newer'; kind: string };

/** Every version keeps these two fields. */
const HeadSchema = v.object({ version: CountSchema, kind: v.string() });

export function writeMessage(message: Message): string {
  const actions = message.kind === 'report' ? message.actions.map(writeAction) : undefined;
  return JSON.stringify({ version: LIVE_VERSION, ...message, actions });
}

export function readMessage(text: string): Result<Message, Unread> {
  const found = parseJson(text);
  if (!v.is(HeadSchema, found)) return refuse({ code: 'mangled' });
  const { version, kind } = found;
  if (version !== LIVE_VERSION)
    return refuse({ code: version > LIVE_VERSION ? 'newer' : 'older', kind });
  const message = read(MessageSchema, found);
  return message.ok ? message : refuse({ code: 'mangled' });
}
