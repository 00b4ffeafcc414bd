import * as v from 'valibot';
import { parseJson } from '$lib/util/plain-data';
import { CountSchema, IdSchema, NameSchema, TimeSchema } from '$lib/formats/schema/fields';
import { accept, refuse, type Result } from '$lib/util/result';
import type { BoardRow } from '../board';
import { EVENT_FORMAT, RANGES, RANKINGS } from '../record';
import { REPORT_REFUSALS } from '../reports';
import { ReportSchema, TableSchema, TotalSchema, place } from './facts';

// A board is sent again at every bank in the hosted, so its rows travel as lists, at a third of the size.
const RowSchema = v.pipe(
  v.tuple([
    IdSchema,
    NameSchema,
    CountSchema,
    TotalSchema,
    v.number(),
    v.nullable(TotalSchema),
    v.nullable(TableSchema),
    CountSchema,
  ]),
  v.transform(([id, name, rank, total, placePoints, final, table, seat]): BoardRow => ({
    id,
    name,
    rank,
    total,
    placePoints,
    final,
    table,
    seat,
  })),
);

function listOf({ id, name, rank, total, placePoints, final, table, seat }: BoardRow): unknown[] {
  return [id, name, rank, total, placePoints, final, table, seat];
}

const BoardSchema = v.object({
  name: v.string(),
  ranking: v.picklist(RANKINGS),
  game: CountSchema,
  games: CountSchema,
  isFinal: v.boolean(),
  isOver: v.boolean(),
  endsAt: v.nullable(TimeSchema),
  rows: v.pipe(v.array(RowSchema), v.maxLength(2 * RANGES.people.max)),
  prizes: v.array(
    v.object({
      code: v.picklist(['best', 'farkles']),
      names: v.array(NameSchema),
      value: CountSchema,
    }),
  ),
});

const MessageSchema = v.variant('kind', [
  // From a table's phone.
  v.object({ kind: v.literal('claim'), ...place, report: v.nullable(ReportSchema) }),
  // From a screen that wants the board.
  v.object({ kind: v.literal('watching'), isNew: v.boolean() }),
  // The rest are the organizer's. `now` is by their clock, and `heard` has each phone's latest count.
  v.object({
    kind: v.literal('status'),
    now: TimeSchema,
    draw: v.nullable(IdSchema),
    endsAt: v.nullable(TimeSchema),
    heard: v.record(IdSchema, CountSchema),
  }),
  v.object({
    kind: v.literal('refusal'),
    reason: v.picklist(REPORT_REFUSALS),
    phone: v.nullable(IdSchema),
  }),
  v.object({ kind: v.literal('board'), now: TimeSchema, board: BoardSchema }),
]);

export type EventMessage = v.InferOutput<typeof MessageSchema>;

export function writeEventMessage(message: EventMessage): string {
  const board = message.kind === 'board' && {
    ...message.board,
    rows: message.board.rows.map(listOf),
  };
  return JSON.stringify({ format: EVENT_FORMAT, ...message, ...(board && { board }) });
}

export function readEventMessage(text: string): Result<EventMessage, 'otherVersion' | 'garbled'> {
  const json = parseJson(text);
  if (!v.is(v.object({ format: CountSchema }), json)) return refuse('garbled');
  if (json.format !== EVENT_FORMAT) return refuse('otherVersion');
  const message = v.safeParse(MessageSchema, json);
  return message.success ? accept(message.output) : refuse('garbled');
}
