import * as v from 'valibot';
import { CountSchema, IdSchema, NameSchema } from '$lib/formats/schema/fields';
import { PLAYER_RANGE } from '$lib/game/record/record';
import type { Report, ReportLine } from '../record';

/** Far more than a real game packs into, and little enough that no phone can fill the organizer's storage. */
export const SHEET_LIMIT = 60_000;

export const TotalSchema = v.pipe(v.number(), v.safeInteger());

const LineSchema = v.object({
  person: v.nullable(IdSchema),
  name: NameSchema,
  total: TotalSchema,
  rank: CountSchema,
  best: CountSchema,
  farkles: CountSchema,
});

const fields = {
  phone: IdSchema,
  count: CountSchema,
  round: CountSchema,
  isOver: v.boolean(),
  lines: v.pipe(v.array(LineSchema), v.maxLength(PLAYER_RANGE.max)),
  sheet: v.optional(v.pipe(v.string(), v.maxLength(SHEET_LIMIT))),
};

export const ReportSchema: v.GenericSchema<unknown, Report> = v.object(fields);

// In a link or a message, where room is short, each line is a list with no field names.

export function packLines(lines: ReportLine[]): unknown[][] {
  return lines.map(({ person, name, total, rank, best, farkles }) => [
    person,
    name,
    total,
    rank,
    best,
    farkles,
  ]);
}

export const PackedLinesSchema = v.pipe(
  v.array(v.array(v.unknown())),
  v.transform((lines): unknown =>
    lines.map(([person, name, total, rank, best, farkles]) => ({
      person,
      name,
      total,
      rank,
      best,
      farkles,
    })),
  ),
  fields.lines,
);

export const PackedReportSchema = v.object({ ...fields, lines: PackedLinesSchema });
