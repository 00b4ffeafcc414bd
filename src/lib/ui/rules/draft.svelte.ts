import { checkTarget } from '$lib/game/changes';
import { nameKey, tidyName } from '$lib/game/names';
import { refusalText } from '$lib/game/refusal-text';
import type { GameState } from '$lib/game/replay/state';
import { sameRules } from '$lib/rules/presets';
import { NAME_LIMIT, rulesKey, type Rules } from '$lib/rules/rules';
import { ruleProblems, withoutImpossible, type RuleProblems } from '$lib/rules/validation';

/** A rule set being edited. It works on its own copy, so that nothing leaks into its source. */
export class RulesDraft {
  base: Rules;
  fields: Rules;
  /** The game that these rules are for, if it has begun. */
  readonly #game: GameState | undefined;
  readonly #others: () => Rules[];
  #typedName = $state<string | null>(null);
  #lastValid: Rules;

  readonly rules = $derived.by(() => withoutImpossible(this.#copy(tidyName(this.name))));

  readonly problems = $derived.by((): RuleProblems => {
    const clash = this.#isTaken(this.rules) ? { name: 'Other rules have that name' } : undefined;
    const low = this.#game && checkTarget(this.#game, this.rules);
    return { ...clash, ...(low && { target: refusalText(low) }), ...ruleProblems(this.rules) };
  });

  /** The rules as they last made sense, for the card. */
  readonly shown = $derived.by(() => {
    if (Object.keys(this.problems).every((field) => field === 'name')) this.#lastValid = this.rules;
    return this.#lastValid;
  });

  /** `others` are the rule sets whose names this one may not take. */
  constructor(base: Rules, others: () => Rules[], game?: GameState) {
    this.#game = game;
    this.base = $state.raw(base);
    this.fields = $state(structuredClone(base));
    this.#lastValid = base;
    this.#others = others;
  }

  /** Until one is typed: the source's name, or a free one like it once the rules differ. */
  get name(): string {
    if (this.#typedName !== null) return this.#typedName;
    const rules = withoutImpossible(this.#copy(this.base.name));
    const stem = [...this.base.name.replace(/ \(house( \d+)?\)$/, '')]
      .slice(0, NAME_LIMIT - 12)
      .join('');
    for (let copy = 1; this.#isTaken(rules); copy++)
      rules.name = `${stem} (house${copy > 1 ? ` ${copy}` : ''})`;
    return rules.name;
  }

  set name(name: string) {
    this.#typedName = name;
  }

  get isValid(): boolean {
    return Object.keys(this.problems).length === 0;
  }

  /** Whether it is one of the other rule sets, name and all, and so needs no saving. */
  get isKnown(): boolean {
    return this.#others().some((other) => sameRules(other, this.rules));
  }

  startFrom(base: Rules): void {
    this.base = base;
    this.fields = structuredClone(base);
  }

  #copy(name: string): Rules {
    const { alike, streak } = this.fields;
    const rows = { 3: [...alike[3]], 4: [...alike[4]], 5: [...alike[5]], 6: [...alike[6]] };
    return { ...this.fields, name, alike: rows, streak: streak && { ...streak } };
  }

  #isTaken(rules: Rules): boolean {
    const namesakes = this.#others().filter((other) => nameKey(other.name) === nameKey(rules.name));
    return namesakes.length > 0 && !namesakes.some((other) => rulesKey(other) === rulesKey(rules));
  }
}
