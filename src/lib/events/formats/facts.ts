import * as v from 'valibot';
import { hex } from '$lib/relay/keys';
import { CountSchema, IdSchema, NameSchema, TimeSchema } from '$lib/formats/schema/fields';
import { RulesSchema } from '$lib/formats/schema/rules-schema';
import { readCode } from '$lib/relay/code';
import { accept, refuse, type Result } from '$lib/util/result';
import { EVENT_FORMAT, PRESENCES, RANGES, RANKINGS, SEATINGS, type EventFact } from '../record';
import { ReportSchema, TotalSchema } from './report';

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(CountSchema, v.minValue(min), v.maxValue(max));

export const TableSchema = within({ min: 0, max: RANGES.people.max });
export const CodeSchema = v.pipe(
  v.string(),
  v.check((code) => readCode(code).ok),
);
export const place = { draw: IdSchema, table: TableSchema };

const SettingsSchema = v.object({
  name: v.string(),
  rules: RulesSchema,
  games: within(RANGES.games),
  size: within(RANGES.size),
  seating: v.picklist(SEATINGS),
  ranking: v.picklist(RANKINGS),
  hasFinalTable: v.boolean(),
  minutes: v.nullable(within(RANGES.minutes)),
});

const KeysSchema = v.object({
  secret: hex(32),
  code: CodeSchema,
  topic: hex(16),
  cipherKey: hex(32),
});
const PeopleSchema = v.pipe(v.array(IdSchema), v.maxLength(RANGES.people.max));
const SeatingSchema = v.pipe(v.array(PeopleSchema), v.minLength(1), v.maxLength(RANGES.people.max));
const occasion = { event: IdSchema, id: IdSchema, at: TimeSchema, format: v.optional(CountSchema) };
const person = IdSchema;
const draw = IdSchema;

const FactSchema: v.GenericSchema<unknown, EventFact> = v.variant('kind', [
  v.object({ kind: v.literal('create'), settings: SettingsSchema, keys: KeysSchema, ...occasion }),
  v.object({ kind: v.literal('length'), games: within(RANGES.games), ...occasion }),
  v.object({ kind: v.picklist(['join', 'rename']), person, name: NameSchema, ...occasion }),
  v.object({ kind: v.literal('presence'), person, presence: v.picklist(PRESENCES), ...occasion }),
  v.object({ kind: v.literal('fix'), person, table: v.nullable(TableSchema), ...occasion }),
  v.object({
    kind: v.literal('draw'),
    game: CountSchema,
    tables: SeatingSchema,
    plan: v.array(SeatingSchema),
    isFinal: v.boolean(),
    ...occasion,
  }),
  v.object({ kind: v.picklist(['undraw', 'waive']), draw, ...occasion }),
  v.object({ kind: v.literal('clock'), draw, endsAt: v.nullable(TimeSchema), ...occasion }),
  v.object({
    kind: v.literal('seat'),
    person,
    alias: v.optional(NameSchema),
    ...place,
    ...occasion,
  }),
  v.object({
    kind: v.literal('unseat'),
    person,
    isDisplaced: v.optional(v.boolean()),
    ...place,
    ...occasion,
  }),
  v.object({ kind: v.literal('keepFinalists'), draw, qualified: PeopleSchema, ...occasion }),
  v.object({
    kind: v.literal('total'),
    person,
    total: v.nullable(TotalSchema),
    ...place,
    ...occasion,
  }),
  v.object({ kind: v.literal('report'), report: ReportSchema, ...place, ...occasion }),
  v.object({ kind: v.literal('accept'), phone: IdSchema, ...place, ...occasion }),
  v.object({
    kind: v.literal('dismiss'),
    phone: IdSchema,
    name: v.optional(NameSchema),
    ...place,
    ...occasion,
  }),
  v.object({ kind: v.picklist(['finish', 'reopen']), ...occasion }),
]);

const NewerSchema = v.object({ format: v.pipe(v.number(), v.gtValue(EVENT_FORMAT)) });

/** Facts from storage or a backup. Leaving out one that cannot be read could change the winner. */
export function restoreFacts(found: readonly unknown[]): Result<EventFact[], 'newer' | 'damaged'> {
  if (found.some((fact) => v.is(NewerSchema, fact))) return refuse('newer');
  const facts = v.safeParse(v.array(FactSchema), found, { abortEarly: true });
  return facts.success ? accept(facts.output) : refuse('damaged');
}
