import { readRulesParameter } from '$lib/formats/rules-link';
import { DEFAULT_PRESET, PRESETS } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';

/** The rules that an address names. Where it names none that can be read, the default and why. */
export function rulesFrom(parameter: string | null): { rules: Rules; problem: string | null } {
  const read = readRulesParameter(parameter || DEFAULT_PRESET);
  if (read.ok) return { rules: read.value, problem: null };
  const rules = PRESETS[DEFAULT_PRESET];
  return { rules, problem: `${read.refusal} ${rules.name} is shown instead.` };
}
