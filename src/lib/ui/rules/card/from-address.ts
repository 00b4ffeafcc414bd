import { readRulesQuery } from '$lib/formats/links/rules-link';
import { DEFAULT_PRESET, PRESETS } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';
import { rulesRefusalText } from '$lib/words/formats';
import { rulesName } from '$lib/words/rules';
import t from '$messages/formats';

/** The rules that an address names. Where it names none that can be read, the default and why. */
export function rulesFrom(query: URLSearchParams): { rules: Rules; problem: string | null } {
  const read = readRulesQuery(query);
  if (read.ok) return { rules: read.value, problem: null };
  const rules = PRESETS[DEFAULT_PRESET];
  return {
    rules,
    problem: t.rules.instead({ reason: rulesRefusalText(read.refusal), rules: rulesName(rules) }),
  };
}
