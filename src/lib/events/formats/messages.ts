import * as v from 'valibot';
import { parseJson } from '$lib/util/plain-data';
import { CountSchema, IdSchema, NameSchema, TimeSchema } from '$lib/formats/schema/fields';
import { accept, refuse, type Result } from '$lib/util/result';
import type { BoardRow } from '../board';
import { RANGES, RANKINGS } from '../record';
import { REPORT_REFUSALS } from '../reports';
import { TableSchema, place } from './facts';
import { PackedReportSchema, TotalSchema, packLines } from './report';

const PROTOCOL_VERSION = 2;

/** A row has no rank, since one bank can change many. A board works them out for itself. */
export type SentRow = Omit<BoardRow, 'rank'>;

/** Rows travel as lists, at a third of the size. */
export function packRow({
  id,
  name,
  total,
  placePoints,
  final,
  tier,
  table,
  seat,
}: SentRow): unknown[] {
  return [id, name, total, placePoints, final, tier, table, seat];
}

const RowSchema = v.pipe(
  v.tuple([
    IdSchema,
    NameSchema,
    TotalSchema,
    v.number(),
    v.nullable(TotalSchema),
    v.number(),
    v.nullable(TableSchema),
    CountSchema,
  ]),
  v.transform(([id, name, total, placePoints, final, tier, table, seat]): SentRow => ({
    id,
    name,
    total,
    placePoints,
    final,
    tier,
    table,
    seat,
  })),
);
const rows = v.pipe(v.array(RowSchema), v.maxLength(2 * RANGES.people.max));

const HeadingSchema = v.object({
  name: v.string(),
  ranking: v.picklist(RANKINGS),
  game: CountSchema,
  games: CountSchema,
  isFinal: v.boolean(),
  isOver: v.boolean(),
  endsAt: v.nullable(TimeSchema),
  hasStandings: v.boolean(),
  isHeldBack: v.boolean(),
  prizes: v.array(
    v.object({
      code: v.picklist(['best', 'farkles']),
      names: v.array(NameSchema),
      value: CountSchema,
    }),
  ),
});

/** `now` is by the organizer's clock, and `copy` tells which browser's copy of the event is speaking. */
const fromOrganizer = { now: TimeSchema, copy: IdSchema };

const MessageSchema = v.variant('kind', [
  // From a table's phone.
  v.object({ kind: v.literal('claim'), ...place, report: v.nullable(PackedReportSchema) }),
  // To every table, or with a receipt to the one whose claim it answers.
  v.object({
    kind: v.literal('status'),
    ...fromOrganizer,
    openedAt: TimeSchema,
    editedAt: TimeSchema,
    draw: v.nullable(IdSchema),
    endsAt: v.nullable(TimeSchema),
    receipt: v.optional(
      v.object({
        phone: v.nullable(IdSchema),
        count: CountSchema,
        refusal: v.nullable(v.picklist(REPORT_REFUSALS)),
      }),
    ),
  }),
  // From a screen that needs the whole board.
  v.object({ kind: v.literal('watching') }),
  v.object({
    kind: v.literal('board'),
    ...fromOrganizer,
    version: TimeSchema,
    heading: HeadingSchema,
    rows,
  }),
  // The rows that differ from those of version `base`. With none, it says that the organizer is still there.
  v.object({
    kind: v.literal('changes'),
    ...fromOrganizer,
    version: TimeSchema,
    base: TimeSchema,
    rows,
  }),
]);

export type EventMessage = v.InferOutput<typeof MessageSchema>;
export type MessageOf<Kind extends EventMessage['kind']> = Extract<EventMessage, { kind: Kind }>;

export function writeEventMessage(message: EventMessage): string {
  const report = message.kind === 'claim' && message.report;
  return JSON.stringify({
    format: PROTOCOL_VERSION,
    ...message,
    ...(report && { report: { ...report, lines: packLines(report.lines) } }),
    ...('rows' in message && { rows: message.rows.map(packRow) }),
  });
}

export function readEventMessage(text: string): Result<EventMessage, 'otherVersion' | 'garbled'> {
  const json = parseJson(text);
  if (!v.is(v.object({ format: CountSchema }), json)) return refuse('garbled');
  if (json.format !== PROTOCOL_VERSION) return refuse('otherVersion');
  const message = v.safeParse(MessageSchema, json);
  return message.success ? accept(message.output) : refuse('garbled');
}
