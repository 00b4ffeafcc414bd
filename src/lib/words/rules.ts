import { labelOf, type RulesLabel } from '$lib/rules/presets';
import type { Pattern, Rules } from '$lib/rules/rules';
import t from '$messages/rules';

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
