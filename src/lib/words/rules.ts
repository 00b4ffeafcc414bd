import { alikeRow, differingAspects } from '$lib/rules/aspects';
import { rulesKey } from '$lib/rules/keys';
import {
  DEFAULT_PRESET,
  PRESETS,
  PRESET_IDS,
  labelOf,
  type PresetId,
  type RulesLabel,
} from '$lib/rules/presets';
import { ALIKE_COUNTS, type Pattern, type Rules } from '$lib/rules/rules';
import { hashOf } from '$lib/util/plain-data';
import t from '$messages/rules';
import { LANGUAGE, enumerated } from './locale';
import { ruleDifferences } from './rule-summary';

/** With more changes than this, a label that listed them would be too long to serve as a name. */
const MOST_LISTED = 2;

/** The way to play that speakers of each language are likeliest to know. */
const BEST_KNOWN: Partial<Record<string, PresetId>> = {
  de: 'zehntausend',
  es: 'zehntausend',
  fr: 'five-dice',
  pl: 'tavern',
};

/** The presets as they are offered: the default, then the one that suits the app's language. */
export function presetsInOrder(): PresetId[] {
  return [...new Set([DEFAULT_PRESET, BEST_KNOWN[LANGUAGE] ?? DEFAULT_PRESET, ...PRESET_IDS])];
}

/** A name, and a few characters of a hash that tell these rules from others of that name. */
function variantOf(name: string, hash: string): string {
  return t.variant({ name, code: hash.slice(-4).toUpperCase() });
}

function changedName(name: string, rules: Rules, preset: Rules): string {
  const changes = ruleDifferences(rules, preset);
  const aspects = differingAspects(rules, preset);
  // Points that differ by face are worded as a range, which other rules could share.
  const hasRange = ALIKE_COUNTS.some(
    (count) => aspects.includes(`alike${count}`) && new Set(alikeRow(rules, count)).size > 1,
  );
  return hasRange || changes.length > MOST_LISTED
    ? variantOf(name, hashOf(rulesKey(rules)).toString(36))
    : t.presetWith({ name, changes: enumerated(changes) });
}

export function labelText(label: RulesLabel): string {
  if ('name' in label) return label.name;
  const name = t.preset[label.preset];
  return label.changed ? changedName(name, label.rules, PRESETS[label.preset]) : name;
}

export function rulesName(rules: Rules): string {
  return labelText(labelOf(rules));
}

/** The rule sets that a game was played under, one after another. */
export function labelsText(labels: readonly RulesLabel[]): string {
  const [first = '', ...later] = new Set(labels.map(labelText));
  return later.reduce((earlier, next) => t.then({ earlier, next }), first);
}

/** By `rulesId`, a label for each of these that no other has, even where house rules share a name. */
export function distinctLabels(
  played: Iterable<readonly [rulesId: string, { ruleSets: readonly RulesLabel[] }]>,
): Map<string, string> {
  const texts = [...new Map(played)].map(([id, { ruleSets }]) => [id, labelsText(ruleSets)]);
  const isShared = (text: string): boolean => texts.filter(([, each]) => each === text).length > 1;
  return new Map(texts.map(([id, text]) => [id, isShared(text) ? variantOf(text, id) : text]));
}

export function patternName(pattern: Pattern): string {
  return t.pattern[pattern];
}
