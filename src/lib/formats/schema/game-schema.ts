import * as v from 'valibot';
import { PAPER_ROUND_LIMIT } from '$lib/game/from-paper';
import { isWithinLimit } from '$lib/game/record/limit';
import {
  ADVICE_MODES,
  NOTE_LIMIT,
  OUTCOMES,
  PLAYER_RANGE,
  membersOf,
  type Entry,
  type Game,
} from '$lib/game/record/record';
import { checkPoints } from '$lib/game/turn/position';
import { isTapsText } from '$lib/game/turn/taps';
import { STREAK_RANGE } from '$lib/rules/rules';
import { FACES } from '$lib/scoring/dice';
import { because } from '../flaw';
import { AuthorSchema, CountSchema, IdSchema, NameSchema, TimeSchema } from './fields';
import { RulesSchema } from './rules-schema';

const Amount = v.pipe(
  v.number(),
  v.check((points) => !checkPoints(Math.abs(points)), because('points')),
);
const Score = v.pipe(Amount, v.minValue(0, because('points')));
const Faces = v.pipe(v.array(v.picklist(FACES, because('face'))), v.maxLength(6, because('face')));
const Note = v.pipe(
  v.string(),
  v.check((note) => [...note].length <= NOTE_LIMIT, because('note')),
);
const Mark = v.optional(v.literal(true));

const PlaySchema = v.object({
  outcome: v.picklist(OUTCOMES),
  tookOver: v.optional(v.picklist(FACES)),
  firstThrow: Mark,
  throws: v.array(v.object({ faces: Faces, keep: Faces, at: TimeSchema, byCamera: Mark })),
  typed: v.nullable(Score),
  taps: v.string(),
});

// Format 1 kept a draft's taps as a list.
const TapList = v.pipe(
  v.array(v.string()),
  v.transform((taps) => taps.join(' ')),
);

const DraftSchema = v.nullable(
  v.object({
    player: IdSchema,
    taps: v.pipe(v.union([v.string(), TapList]), v.check(isTapsText, because('taps'))),
    times: v.array(TimeSchema),
  }),
);

const PlayerSchema = v.object({ id: IdSchema, name: NameSchema });
export const MembersSchema = v.pipe(
  v.array(PlayerSchema),
  v.minLength(1, because('playerCount')),
  v.maxLength(PLAYER_RANGE.max, because('playerCount')),
);
const PaperSchema = v.object({
  total: Amount,
  isIn: v.boolean(),
  streak: v.pipe(CountSchema, v.ltValue(STREAK_RANGE.max)),
  rounds: v.pipe(CountSchema, v.maxValue(PAPER_ROUND_LIMIT)),
});
const SideSchema = v.object({
  ...PlayerSchema.entries,
  partners: v.optional(MembersSchema),
  headStart: v.optional(Score),
  paper: v.optional(PaperSchema),
});

const occasion = {
  at: TimeSchema,
  by: v.optional(AuthorSchema),
  madeIn: v.optional(v.literal(4)),
  afterEnd: Mark,
  afterTaps: v.optional(CountSchema),
  draftBefore: v.optional(DraftSchema),
};
const player = IdSchema;
const target = CountSchema;

const EntrySchema: v.GenericSchema<unknown, Entry> = v.variant('kind', [
  v.object({ kind: v.literal('turn'), player, play: PlaySchema, ...occasion }),
  v.object({ kind: v.literal('correction'), target, play: PlaySchema, makesUp: Mark, ...occasion }),
  v.object({ kind: v.literal('reversal'), target, makesUp: Mark, ...occasion }),
  v.object({ kind: v.literal('takeBack'), target, ...occasion }),
  v.object({
    kind: v.literal('ruling'),
    player,
    points: Amount,
    note: Note,
    midTurn: v.boolean(),
    keepsSeat: Mark,
    ...occasion,
  }),
  v.object({
    kind: v.literal('join'),
    player,
    name: NameSchema,
    person: v.optional(IdSchema),
    ...occasion,
  }),
  v.object({
    kind: v.literal('handOver'),
    player,
    name: NameSchema,
    person: IdSchema,
    ...occasion,
  }),
  v.object({ kind: v.literal('lineUp'), player, members: MembersSchema, ...occasion }),
  v.object({ kind: v.literal('rename'), player, name: NameSchema, ...occasion }),
  v.object({ kind: v.literal('leave'), player, ...occasion }),
  // In format 1 whoever was up always stayed up, as they do in mid-turn.
  v.object({
    kind: v.literal('return'),
    player,
    midTurn: v.optional(v.boolean(), true),
    ...occasion,
  }),
  v.object({ kind: v.literal('reseat'), seats: v.array(player), ...occasion }),
  v.object({ kind: v.literal('rules'), rules: RulesSchema, ...occasion }),
  v.object({ kind: v.literal('finishRound'), ...occasion }),
  v.object({ kind: v.literal('end'), isAbandoned: Mark, ...occasion }),
]);

// The length is checked first, so that an oversized game is refused without being read.
const EntriesSchema = v.pipe(
  v.custom<unknown>(
    (input) => !Array.isArray(input) || isWithinLimit(input),
    because('tooManyEntries'),
  ),
  v.array(EntrySchema),
);

function hasOwnIds({ players }: Game): boolean {
  const people = players.flatMap(membersOf);
  return new Set(people.map(({ id }) => id)).size === people.length;
}

function knowsItsPlayers({ players, starter, entries }: Game): boolean {
  const ids = new Set(players.map(({ id }) => id));
  if (!ids.has(starter)) return false;
  for (const entry of entries) {
    if (entry.kind === 'join') ids.add(entry.player);
    if ('player' in entry && !ids.has(entry.player)) return false;
  }
  return true;
}

function pointsBack({ entries }: Game): boolean {
  return entries.every((entry, seq) => !('target' in entry) || entry.target < seq);
}

/** All of a game that play changes, besides its entries. */
const head = {
  advice: v.picklist(ADVICE_MODES),
  draft: DraftSchema,
  lastAction: v.optional(v.nullable(IdSchema), null),
  actionCount: v.optional(CountSchema, 0),
};

/** The checks that need the whole game. */
function sound(parts: v.GenericSchema<unknown, Game>): v.GenericSchema<unknown, Game> {
  return v.pipe(
    parts,
    v.check(hasOwnIds, because('sharedId')),
    v.check(knowsItsPlayers, because('unknownPlayer')),
    v.check(pointsBack, because('unknownEntry')),
  );
}

export const GameSchema = sound(
  v.object({
    id: IdSchema,
    createdAt: TimeSchema,
    rules: RulesSchema,
    players: v.pipe(
      v.array(SideSchema),
      v.minLength(PLAYER_RANGE.min, because('playerCount')),
      v.maxLength(PLAYER_RANGE.max, because('playerCount')),
    ),
    starter: player,
    entries: EntriesSchema,
    ...head,
  }),
);

/** What a known game has grown by. Its earlier entries stay the same objects, and are not read again. */
export function growthSchema(known: Game): v.GenericSchema<unknown, Game> {
  return sound(
    v.pipe(
      v.object({ entries: v.array(EntrySchema), ...head }),
      v.transform(({ entries, ...rest }) => ({
        ...known,
        ...rest,
        entries: entries.length > 0 ? [...known.entries, ...entries] : known.entries,
      })),
      v.check(({ entries }) => isWithinLimit(entries), because('tooManyEntries')),
    ),
  );
}
