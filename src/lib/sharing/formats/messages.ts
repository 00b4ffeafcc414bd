import * as v from 'valibot';
import { refuse, type Result } from '$lib/util/result';
import { read } from '$lib/formats/flaw';
import { parseJson } from '$lib/util/plain-data';
import { FORMAT_VERSION } from '$lib/formats/restore';
import { CountSchema, IdSchema, NameSchema, TimeSchema } from '$lib/formats/schema/fields';
import { ActionSchema, writeAction } from './action-schema';
import { PatchSchema, PrefixSchema } from './patch';
import {
  EndReasonSchema,
  GrantChainSchema,
  OriginSchema,
  PhonesSchema,
  RivalSchema,
  TakenSchema,
  WholeGameSchema,
} from './sharing-schema';
import type { Channel } from '$lib/relay/channel';
import { KeySchema, type Key } from '$lib/relay/keys';

/** Add one whenever a message changes, or `reduce` answers any action differently. */
const PROTOCOL_CHANGES = 2;
/** Phones share a game only with others of the same version. */
export const PROTOCOL_VERSION = FORMAT_VERSION + PROTOCOL_CHANGES;

/** The most actions that a phone may have unconfirmed. */
export const PENDING_LIMIT = 500;

/**
 * Updates are numbered within a run. The scorekeeper begins a new run whenever something changes
 * that only a welcome carries, such as the grants or the game.
 */
const UpdateIdSchema = v.object({ run: IdSchema, serial: CountSchema });
export type UpdateId = v.InferOutput<typeof UpdateIdSchema>;

const GameVersionSchema = v.object({ id: IdSchema, lastAction: v.nullable(IdSchema) });
export type GameVersion = v.InferOutput<typeof GameVersionSchema>;

/** What a phone lacks of the table's games, going by its hello. */
const TableRecordSchema = v.object({
  origin: OriginSchema,
  patch: PatchSchema,
  earlier: v.array(WholeGameSchema),
});
export type TableRecord = v.InferOutput<typeof TableRecordSchema>;

/** What the scorekeeper says in every welcome and update. */
const status = {
  ...UpdateIdSchema.entries,
  /** The time at the table, by which a guest corrects its own clock. */
  now: TimeSchema,
  patch: PatchSchema,
  phones: PhonesSchema,
  /** The phone that the scorekeeper is handing over to. */
  successor: v.nullable(KeySchema),
  /** The phone that made the latest action, while that is fresh enough to hold the others. */
  justActed: v.nullable(KeySchema),
  /** Whether the table has two records to choose between. */
  isChoosing: v.boolean(),
};

const ending = { chain: GrantChainSchema, reason: EndReasonSchema };

const MessageSchema = v.variant('kind', [
  // A phone asks who keeps score, and says what it has. Only an answer with its nonce is known not
  // to be a replay.
  v.object({
    kind: v.literal('hello'),
    nonce: IdSchema,
    prefix: v.nullable(PrefixSchema),
    held: v.array(GameVersionSchema),
  }),
  v.object({
    kind: v.literal('welcome'),
    nonce: IdSchema,
    chain: GrantChainSchema,
    /** The count of the last report heard from that phone in this run. */
    count: CountSchema,
    ...TableRecordSchema.entries,
    ...status,
  }),
  // The scorekeeper to everyone, at each change and every few seconds.
  v.object({ kind: v.literal('update'), taken: TakenSchema, ...status }),
  // A follower to the scorekeeper. Each repeats all that is unanswered, so any can be lost.
  v.object({
    kind: v.literal('report'),
    run: IdSchema,
    count: CountSchema,
    name: v.nullable(NameSchema),
    ask: v.nullable(IdSchema),
    actions: v.pipe(v.array(ActionSchema), v.maxLength(PENDING_LIMIT)),
    /** Whether the last of them was made a moment ago, and has not been waiting for a connection. */
    isFresh: v.boolean(),
    /** The finished game that it wants a rematch of. */
    rematchOf: v.nullable(IdSchema),
    /** Earlier games that it has corrected. */
    corrected: v.array(WholeGameSchema),
    rival: v.nullable(RivalSchema),
    isLeaving: v.boolean(),
  }),
  // The sharing is over. A phone that does not have the last update says hello, and gets `final`.
  v.object({ kind: v.literal('end'), lastUpdate: v.nullable(UpdateIdSchema), ...ending }),
  v.object({
    kind: v.literal('final'),
    nonce: IdSchema,
    /** Null for a phone that had not joined. */
    record: v.nullable(TableRecordSchema),
    ...ending,
  }),
  // The answer to an end that a takeover has overruled, so that it is no longer announced.
  v.object({ kind: v.literal('takenOver'), chain: GrantChainSchema }),
  // The answer to a hello of another version, which tells that phone only the version.
  v.object({ kind: v.literal('otherVersion') }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;
export type MessageOf<Kind extends Message['kind']> = Extract<Message, { kind: Kind }>;

type Unread = { code: 'malformed' } | { code: 'older' | 'newer'; kind: string };

/** Every version keeps these two fields. */
const HeadSchema = v.object({ version: CountSchema, kind: v.string() });

export function writeMessage(message: Message): string {
  const actions = message.kind === 'report' ? message.actions.map(writeAction) : undefined;
  return JSON.stringify({ version: PROTOCOL_VERSION, ...message, actions });
}

/** Messages that say all that an earlier one of their kind did. An update only adds to the last. */
const REPLACING: Message['kind'][] = ['hello', 'welcome', 'report', 'final', 'otherVersion'];

export function sendMessage(
  channel: Pick<Channel, 'send'>,
  to: Key | null,
  message: Message,
): void {
  const { kind } = message;
  channel.send(to, () => writeMessage(message), REPLACING.includes(kind) ? kind : null);
}

export function readMessage(text: string): Result<Message, Unread> {
  const found = parseJson(text);
  if (!v.is(HeadSchema, found)) return refuse({ code: 'malformed' });
  const { version, kind } = found;
  if (version !== PROTOCOL_VERSION)
    return refuse({ code: version > PROTOCOL_VERSION ? 'newer' : 'older', kind });
  const message = read(MessageSchema, found);
  return message.ok ? message : refuse({ code: 'malformed' });
}
