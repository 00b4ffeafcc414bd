import * as v from 'valibot';
import { EXTRAS_OFF } from '$lib/rules/keys';
import {
  BANK_DICE,
  ENDINGS,
  HOT_DICE_RULES,
  INSTANT_WINS,
  LAST_DIE_TRIES,
  PIGGYBACK_RULES,
  TIE_RULES,
  type Rules,
} from '$lib/rules/rules';
import { ruleProblems } from '$lib/rules/validation';
import { because } from '../flaw';
import { withoutPresetName } from '../format-1';
import { CountSchema, IdSchema } from './fields';

const Points = v.nullable(v.number());
const AlikeRow = v.pipe(v.array(Points), v.length(6));

const FIELDS: { [Key in keyof Rules]: v.GenericSchema<unknown, Rules[Key]> } = {
  name: v.nullable(v.string()),
  dice: v.picklist([5, 6]),
  singleOne: v.number(),
  singleFive: v.number(),
  alike: v.object({ 3: AlikeRow, 4: AlikeRow, 5: AlikeRow, 6: AlikeRow }),
  straight: Points,
  lowRun: Points,
  highRun: Points,
  threePairs: Points,
  twoTriplets: Points,
  fourAndPair: Points,
  fullHouse: Points,
  noScore: Points,
  splitAlike: v.boolean(),
  openingScore: Points,
  turnMinimum: Points,
  streak: v.nullable(v.object({ length: v.number(), penalty: v.number() })),
  stopAtZero: v.boolean(),
  hotDice: v.picklist(HOT_DICE_RULES),
  target: v.number(),
  ending: v.picklist(ENDINGS),
  ties: v.picklist(TIE_RULES),
  piggyback: v.picklist(PIGGYBACK_RULES),
  piggybackPenalty: Points,
  exactFinish: v.boolean(),
  instantWin: v.picklist(INSTANT_WINS),
  confirm: v.boolean(),
  extendAlike: v.boolean(),
  lastDieTries: v.picklist(LAST_DIE_TRIES),
  blankPenalty: Points,
  streakWipes: v.boolean(),
  rounds: v.nullable(v.number()),
  bankDice: v.nullable(v.picklist(BANK_DICE)),
};

export const RulesSchema: v.GenericSchema<unknown, Rules> = v.pipe(
  v.looseObject({}),
  v.transform((stated): unknown => ({ ...EXTRAS_OFF, ...stated })),
  v.strictObject(FIELDS),
  v.check((rules) => Object.keys(ruleProblems(rules)).length === 0, because('ruleValue')),
  v.transform(withoutPresetName),
);

export const RuleSetSchema = v.object({
  id: IdSchema,
  rules: RulesSchema,
  /** A hash of what it was before each edit. Formats 1 to 3 did not note that. */
  formerVersions: v.optional(v.array(CountSchema)),
});
export type RuleSet = v.InferOutput<typeof RuleSetSchema>;
