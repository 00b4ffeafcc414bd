import type { Flaw } from '$lib/formats/flaw';
import type { RulesRefusal } from '$lib/formats/links/rules-link';
import { excerpt } from '$lib/game/names';
import { ENTRY_LIMIT } from '$lib/game/record/limit';
import t from '$messages/formats';
import { ruleProblemText } from './rule-problems';

/** One or two sentences on what is wrong with outside data. */
export function flawText(flaw: Flaw): string {
  if (flaw.code === 'unknownRule') return t.unknownRule({ rule: excerpt(flaw.rule) });
  const { cause, part } = flaw;
  const where = typeof part === 'number' ? t.place.entry({ number: part + 1 }) : t.place[part];
  return t.flaw({
    where,
    what: cause === 'tooManyEntries' ? t.tooManyEntries({ limit: ENTRY_LIMIT }) : t.cause[cause],
  });
}

export function rulesRefusalText(refusal: RulesRefusal): string {
  switch (refusal.code) {
    case 'noSuchPreset':
      return t.rules.noSuchPreset({ text: excerpt(refusal.text) });
    case 'unknownValue':
      return t.rules.unknownValue({ rule: refusal.rule, text: excerpt(refusal.text) });
    case 'badValue':
      return t.rules.badValue({ rule: refusal.rule, problem: ruleProblemText(refusal.problem) });
    case 'newer':
    case 'cutShort':
    case 'tooLong':
      return t.rules[refusal.code];
    default:
      return flawText(refusal);
  }
}
