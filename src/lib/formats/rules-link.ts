import { PRESETS, PRESET_IDS, sameRules } from '$lib/rules/presets';
import { accept, refuse, type Result } from '$lib/rules/result';
import { RULE_KEYS, type Rules } from '$lib/rules/rules';
import { fromBase64Url, toBase64Url } from './base64';
import { RulesSchema, parseJson, read } from './schema';

const VERSION = 1;
const KEYS = ['name', ...RULE_KEYS] as const;

/** The `rules` parameter of an address: a preset's id, or the whole rule set. */
export function rulesParameter(rules: Rules): string {
  const preset = PRESET_IDS.find((id) => sameRules(PRESETS[id], rules));
  const json = JSON.stringify(KEYS.map((key) => rules[key]));
  return preset ?? `${VERSION}.${toBase64Url(new TextEncoder().encode(json))}`;
}

export function readRulesParameter(parameter: string): Result<Rules, string> {
  const preset = PRESET_IDS.find((id) => id === parameter.trim().toLowerCase());
  if (preset) return accept(PRESETS[preset]);
  const [, version, packed] = /^(\d+)\.([\w-]*)/.exec(parameter) ?? [];
  if (!version) return refuse(`There are no rules called “${parameter.slice(0, 40)}”.`);
  if (Number(version) > VERSION) return refuse('These rules come from a newer version of the app.');
  const values = parseJson(new TextDecoder().decode(fromBase64Url(packed) ?? undefined));
  if (!Array.isArray(values))
    return refuse('The rules in this link were cut short. Ask for the whole link.');
  const rules = read(
    RulesSchema,
    Object.fromEntries(KEYS.map((key, index) => [key, values[index]])),
  );
  return rules.ok ? rules : refuse(`The rules in this link are damaged (${rules.refusal}).`);
}
