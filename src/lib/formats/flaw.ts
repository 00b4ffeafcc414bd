import * as v from 'valibot';
import { accept, refuse, type Result } from '$lib/util/result';

/** The checks that name what is wrong. Each is given to a schema as its message. */
const CAUSES = [
  'face',
  'points',
  'name',
  'note',
  'time',
  'taps',
  'playerCount',
  'sharedId',
  'unknownPlayer',
  'unknownEntry',
  'tooManyEntries',
  'entriesLost',
  'ruleValue',
] as const;

type Cause = (typeof CAUSES)[number];

/** Why outside data cannot be used. */
export type Flaw =
  | { code: 'unknownRule'; rule: string }
  | {
      code: 'damaged';
      cause: Cause | 'missing' | 'unexpected';
      /** Where the fault is: the index of an entry, or another part of the game. */
      part: number | 'rules' | 'players' | 'draft' | 'other';
    };

/** A cause as a schema's message. It goes through here so that a misspelled one does not compile. */
export const because = (cause: Cause): string => cause;

function partOf(path: unknown[]): Extract<Flaw, { code: 'damaged' }>['part'] {
  const [part, index] = path;
  if (part === 'entries' && typeof index === 'number') return index;
  return part === 'rules' || part === 'players' || part === 'draft' ? part : 'other';
}

/** The value, or where and how it is wrong. */
export function read<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
): Result<Value, Flaw> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return accept(result.output);
  const [issue] = result.issues;
  const path = issue.path?.map(({ key }) => key) ?? [];
  // Unknown keys are refused only in rules, where ignoring one would change the scores.
  if (issue.type === 'strict_object' && issue.expected === 'never') {
    return refuse({ code: 'unknownRule', rule: String(path.at(-1)) });
  }
  const named = CAUSES.find((cause) => cause === issue.message);
  const cause = issue.input === undefined ? 'missing' : (named ?? 'unexpected');
  return refuse({ code: 'damaged', cause, part: partOf(path) });
}
