import {
  DEFAULT_PRESET,
  PRESET_IDS,
  labelOf,
  type PresetId,
  type RulesLabel,
} from '$lib/rules/presets';
import type { Pattern, Rules } from '$lib/rules/rules';
import t from '$messages/rules';
import { LANGUAGE } from './locale';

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

export function labelText(label: RulesLabel): string {
  if ('name' in label) return label.name;
  const name = t.preset[label.preset];
  return label.changed ? t.changedPreset({ name }) : name;
}

export function rulesName(rules: Rules): string {
  return labelText(labelOf(rules));
}

/** The rule sets that a game was played under, one after another. */
export function labelsText(labels: readonly RulesLabel[]): string {
  const [first = '', ...later] = new Set(labels.map(labelText));
  return later.reduce((earlier, next) => t.then({ earlier, next }), first);
}

export function patternName(pattern: Pattern): string {
  return t.pattern[pattern];
}
