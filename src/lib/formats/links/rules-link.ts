import { CORE_KEYS, differingKeys, isRuleKey } from '$lib/rules/keys';
import { DEFAULT_PRESET, PRESETS, PRESET_IDS, nearestPreset } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';
import { ruleProblems, type RuleProblem } from '$lib/rules/validation';
import { accept, refuse, type Result } from '$lib/util/result';
import type { Flaw } from '../flaw';
import { parseJson } from '$lib/util/plain-data';
import { restoreRules } from '../restore';
import { fromBase64Url } from './link-data';
import { parseRule, ruleText } from './rule-text';

const VERSION = 2;
/** Changing every rule takes under half as many characters. */
const LONGEST_CHANGES = 2000;

export type RulesRefusal =
  | { code: 'noSuchPreset'; text: string }
  | { code: 'newer' | 'cutShort' | 'tooLong' }
  | { code: 'unknownValue'; rule: string; text: string }
  | { code: 'badValue'; rule: string; problem: RuleProblem }
  | Flaw;

/** The parameters that name a rule set in an address: a preset, how it differs, and its name. */
type RulesQuery = { rules: string; with?: string; name?: string };

export function rulesQuery(rules: Rules): RulesQuery {
  const preset = nearestPreset(rules);
  const changes = differingKeys(rules, PRESETS[preset]).map(
    (key) => `${key}:${ruleText(rules, key)}`,
  );
  return { rules: preset, with: changes.join(',') || undefined, name: rules.name ?? undefined };
}

function sizeOf(query: Partial<RulesQuery>): number {
  return [query.rules, query.with, query.name].join('').length;
}

/** For a link that is sent. `v` gives its version and size, so that one cut short is known. */
export function sentRulesQuery(rules: Rules): RulesQuery & { v?: string } {
  const query = rulesQuery(rules);
  return query.with || query.name ? { v: `${VERSION}.${sizeOf(query)}`, ...query } : query;
}

/** Version 1 listed the name and every value, in base64url. */
function readListed(packed: string): Result<Rules, RulesRefusal> {
  const values = parseJson(new TextDecoder().decode(fromBase64Url(packed) ?? undefined));
  if (!Array.isArray(values)) return refuse({ code: 'cutShort' });
  const keys = ['name', ...CORE_KEYS];
  if (values.length > keys.length) return refuse({ code: 'newer' });
  return restoreRules(Object.fromEntries(keys.map((key, index) => [key, values[index]])));
}

function readBase(text: string): Result<Rules, RulesRefusal> {
  const preset = PRESET_IDS.find((id) => id === text.trim().toLowerCase());
  if (preset) return accept(PRESETS[preset]);
  const [, version, packed] = /^(\d+)\.([\w-]*)/.exec(text) ?? [];
  if (!version) return refuse({ code: 'noSuchPreset', text });
  return version === '1' ? readListed(packed) : refuse({ code: 'newer' });
}

function withChanges(base: Rules, changes: string): Result<Rules, RulesRefusal> {
  if (changes.length > LONGEST_CHANGES) return refuse({ code: 'tooLong' });
  let rules = base;
  for (const change of changes.split(',').filter((each) => each.trim())) {
    const [rule, ...rest] = change.split(':').map((part) => part.trim());
    const text = rest.join(':');
    if (!isRuleKey(rule)) return refuse({ code: 'unknownRule', rule });
    const value = parseRule(rule, text);
    if (value === undefined) return refuse({ code: 'unknownValue', rule, text });
    rules = { ...rules, [rule]: value };
  }
  return accept(rules);
}

export function namesRules(parameters: URLSearchParams): boolean {
  return ['rules', 'with', 'v'].some((name) => parameters.get(name));
}

export function readRulesQuery(parameters: URLSearchParams): Result<Rules, RulesRefusal> {
  const query: Partial<RulesQuery> = Object.fromEntries(parameters);
  if (parameters.has('v')) {
    const [version, size] = (parameters.get('v') ?? '').split('.').map(Number);
    if (version > VERSION) return refuse({ code: 'newer' });
    if (!query.rules || sizeOf(query) < size) return refuse({ code: 'cutShort' });
  }
  const base = readBase(query.rules || DEFAULT_PRESET);
  if (!base.ok || (!query.with && !query.name)) return base;
  const changed = withChanges(base.value, query.with ?? '');
  if (!changed.ok) return changed;
  const rules = { ...changed.value, name: query.name || changed.value.name };
  const [first] = Object.entries(ruleProblems(rules));
  return first
    ? refuse({ code: 'badValue', rule: first[0], problem: first[1] })
    : restoreRules(rules);
}
