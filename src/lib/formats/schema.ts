import * as v from 'valibot';
import { checkName } from '$lib/game/names';
import {
  ADVICE_MODES,
  ENTRY_LIMIT,
  NOTE_LIMIT,
  PLAYER_RANGE,
  type Entry,
  type Game,
} from '$lib/game/record/record';
import { checkPoints } from '$lib/game/turn/position';
import { TAP_PATTERN, type Tap } from '$lib/game/turn/taps';
import { accept, refuse, type Result } from '$lib/rules/result';
import {
  ENDINGS,
  HOT_DICE_RULES,
  PATTERNS,
  TIE_RULES,
  type Pattern,
  type Rules,
} from '$lib/rules/rules';
import { figure } from '$lib/rules/text';
import { ruleProblems } from '$lib/rules/validation';
import { FACES } from '$lib/scoring/dice';

// The one door: whatever comes from a file, a link or the browser's storage is read with these.

const LATEST_DATE = 8.64e15;

export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'not an id'));
export const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const TimeSchema = v.pipe(CountSchema, v.maxValue(LATEST_DATE));
const Name = v.pipe(
  v.string(),
  v.check((name) => !checkName(name, []), 'not a usable name'),
);
const Amount = v.pipe(
  v.number(),
  v.check((points) => !checkPoints(Math.abs(points)), 'not a possible number of points'),
);
const Points = v.nullable(v.number());
const AlikeRow = v.pipe(v.array(Points), v.length(6));
const Faces = v.pipe(v.array(v.picklist(FACES, 'not a face of a die')), v.maxLength(6));

export const RulesSchema: v.GenericSchema<unknown, Rules> = v.pipe(
  v.object({
    name: v.string(),
    dice: v.picklist([5, 6]),
    singleOne: v.number(),
    singleFive: v.number(),
    alike: v.object({ 3: AlikeRow, 4: AlikeRow, 5: AlikeRow, 6: AlikeRow }),
    ...(Object.fromEntries(PATTERNS.map((pattern) => [pattern, Points])) as Record<
      Pattern,
      typeof Points
    >),
    splitAlike: v.boolean(),
    openingScore: Points,
    turnMinimum: Points,
    streak: v.nullable(v.object({ length: v.number(), penalty: v.number() })),
    stopAtZero: v.boolean(),
    hotDice: v.picklist(HOT_DICE_RULES),
    target: v.number(),
    ending: v.picklist(ENDINGS),
    ties: v.picklist(TIE_RULES),
  }),
  v.check(
    (rules) => Object.keys(ruleProblems(rules)).length === 0,
    ({ input }) => Object.entries(ruleProblems(input))[0].join(': '),
  ),
);

export const RuleSetSchema = v.object({ id: IdSchema, rules: RulesSchema });
export type RuleSet = v.InferOutput<typeof RuleSetSchema>;

const Play = v.object({
  outcome: v.picklist(['bank', 'farkle', 'skip']),
  throws: v.array(v.object({ faces: Faces, keep: Faces, at: TimeSchema })),
  typed: v.nullable(v.pipe(Amount, v.minValue(0))),
  taps: v.string(),
});
const Note = v.pipe(
  v.string(),
  v.check((note) => [...note].length <= NOTE_LIMIT, 'too long'),
);
const [at, player, target] = [TimeSchema, IdSchema, CountSchema];

const EntrySchema: v.GenericSchema<unknown, Entry> = v.variant('kind', [
  v.object({ kind: v.literal('turn'), player, play: Play, at }),
  v.object({ kind: v.literal('correction'), target, play: Play, at }),
  v.object({ kind: v.picklist(['takeBack', 'reversal']), target, at }),
  v.object({
    kind: v.literal('ruling'),
    player,
    points: Amount,
    note: Note,
    midTurn: v.boolean(),
    at,
  }),
  v.object({ kind: v.picklist(['join', 'rename']), player, name: Name, at }),
  v.object({ kind: v.picklist(['leave', 'return']), player, at }),
  v.object({ kind: v.literal('reseat'), seats: v.array(player), at }),
  v.object({ kind: v.literal('rules'), rules: RulesSchema, at }),
  v.object({ kind: v.literal('end'), at }),
]);

// The length is checked first, so that an oversized game is refused without being read.
export const EntriesSchema = v.pipe(
  v.custom<unknown>(
    (input) => !Array.isArray(input) || input.length <= ENTRY_LIMIT,
    `over the limit of ${figure(ENTRY_LIMIT)} entries`,
  ),
  v.array(EntrySchema),
);

/** A game without its entries. */
export const HeadSchema = v.object({
  id: IdSchema,
  createdAt: TimeSchema,
  rules: RulesSchema,
  players: v.pipe(
    v.array(v.object({ id: player, name: Name })),
    v.minLength(PLAYER_RANGE.min),
    v.maxLength(PLAYER_RANGE.max),
  ),
  starter: player,
  advice: v.picklist(ADVICE_MODES),
  draft: v.nullable(
    v.object({
      player,
      taps: v.array(
        v.custom<Tap>((tap) => typeof tap === 'string' && TAP_PATTERN.test(tap), 'not a tap'),
      ),
      times: v.array(TimeSchema),
    }),
  ),
});

function brokenReference({ players, starter, entries }: Game): string | null {
  const ids = new Set(players.map(({ id }) => id));
  if (ids.size < players.length) return 'two players have one id';
  if (!ids.has(starter)) return 'the starter is not a player';
  for (const [seq, entry] of entries.entries()) {
    if (entry.kind === 'join') ids.add(entry.player);
    if ('player' in entry && !ids.has(entry.player)) return `entry ${seq} names an unknown player`;
    if ('target' in entry && entry.target >= seq) return `entry ${seq} points to no earlier entry`;
  }
  return null;
}

export const GameSchema: v.GenericSchema<unknown, Game> = v.pipe(
  v.object({ ...HeadSchema.entries, entries: EntriesSchema }),
  v.check(
    (game) => !brokenReference(game),
    ({ input }) => brokenReference(input) ?? '',
  ),
);

/** The value, or where and how it is wrong. */
export function read<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
): Result<Value, string> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return accept(result.output);
  const [issue] = result.issues;
  const cause = issue.received === 'undefined' ? 'missing' : issue.message.slice(0, 120);
  return refuse([v.getDotPath(issue), cause].filter(Boolean).join(': '));
}

export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
