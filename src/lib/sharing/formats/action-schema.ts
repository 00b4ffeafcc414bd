import * as v from 'valibot';
import type { Action } from '$lib/game/actions';
import { ADVICE_MODES } from '$lib/game/record/record';
import { isTapsText, parseTaps, tapsText } from '$lib/game/turn/taps';
import { AuthorSchema, CountSchema, IdSchema, TimeSchema } from '$lib/formats/schema/fields';
import { MembersSchema } from '$lib/formats/schema/game-schema';
import { RulesSchema } from '$lib/formats/schema/rules-schema';

const player = IdSchema;
const name = v.string();
const target = CountSchema;
const envelope = {
  id: IdSchema,
  follows: v.nullable(IdSchema),
  at: TimeSchema,
  by: v.optional(AuthorSchema),
};

// Taps travel as the text that records hold, so there is one notation to check.
const taps = v.pipe(v.string(), v.check(isTapsText), v.transform(parseTaps));

/** The shape of an action. Whether it is allowed is for `reduce` to say. */
export const ActionSchema: v.GenericSchema<unknown, Action> = v.variant('kind', [
  v.object({ kind: v.literal('taps'), taps, ...envelope }),
  v.object({ kind: v.literal('undo'), ...envelope }),
  v.object({ kind: v.literal('advice'), advice: v.picklist(ADVICE_MODES), ...envelope }),
  v.object({ kind: v.literal('correction'), target, taps, ...envelope }),
  v.object({ kind: v.literal('reversal'), target, ...envelope }),
  v.object({
    kind: v.literal('ruling'),
    player,
    points: v.number(),
    note: v.string(),
    ...envelope,
  }),
  v.object({ kind: v.picklist(['join', 'rename']), player, name, ...envelope }),
  v.object({ kind: v.literal('handOver'), player, name, person: IdSchema, ...envelope }),
  v.object({ kind: v.literal('lineUp'), player, members: MembersSchema, ...envelope }),
  v.object({ kind: v.picklist(['leave', 'return']), player, ...envelope }),
  v.object({ kind: v.literal('reseat'), seats: v.array(player), ...envelope }),
  v.object({ kind: v.literal('rules'), rules: RulesSchema, ...envelope }),
  v.object({ kind: v.picklist(['finishRound', 'end', 'abandon']), ...envelope }),
]);

export function writeAction(action: Action): object {
  return 'taps' in action ? { ...action, taps: tapsText(action.taps) } : action;
}
