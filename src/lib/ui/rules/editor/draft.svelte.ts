import { tidyName } from '$lib/game/names';
import type { GameState } from '$lib/game/replay/state';
import { checkLength } from '$lib/game/changes/checks';
import { alikeWith } from '$lib/rules/alike';
import { differingKeys, rulesKey, sameRules } from '$lib/rules/keys';
import { runsWith, withoutImpossible } from '$lib/rules/possible';
import { isPreset } from '$lib/rules/presets';
import type { AlikeCount, Points, Rules } from '$lib/rules/rules';
import { ruleProblems } from '$lib/rules/validation';
import type { Face } from '$lib/scoring/dice';
import { isSameName, nameStem, shortName } from '$lib/storage/library/rule-set-names';
import { refusalText } from '$lib/words/refusals';
import { ruleProblemText } from '$lib/words/rule-problems';
import t from '$messages/editor';
import names from '$messages/rules';

function looksTheSame(a: Rules, b: Rules): boolean {
  return shortName(a) === shortName(b) && rulesKey(a) === rulesKey(b);
}

/** A rule set being edited. It works on its own copy, so that nothing leaks into its source. */
export class RulesDraft {
  base: Rules;
  fields: Rules;
  /** The game that these rules are for, if it has begun. */
  readonly #game: GameState | undefined;
  readonly #others: () => Rules[];
  #typedName = $state<string | null>(null);
  #lastValid: Rules;
  readonly #first: Rules;

  readonly rules = $derived.by(() => {
    const rules = this.#named(tidyName(this.name));
    // A preset has no stored name. If nothing was changed it must stay that preset, not become a copy.
    return [this.base, ...this.#others()].find((known) => looksTheSame(known, rules)) ?? rules;
  });

  /** Messages by field. */
  readonly problems = $derived.by(() => {
    const problems: Record<string, string> = {};
    if (this.#isTaken(this.rules)) problems.name = t.nameTaken;
    const short = this.#game && checkLength(this.#game, this.rules);
    if (short) problems[this.rules.rounds === null ? 'target' : 'rounds'] = refusalText(short);
    for (const [field, problem] of Object.entries(ruleProblems(this.rules)))
      problems[field] = ruleProblemText(problem);
    return problems;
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
    this.#first = base;
    this.#others = others;
  }

  /** Until one is typed: the source's name, or a free one like it once the rules differ. */
  get name(): string {
    if (this.#typedName !== null) return this.#typedName;
    const own = shortName(this.base);
    if (!this.#isTaken(this.#named(own))) return own;
    const short = nameStem(this.base);
    const stem = isPreset(this.base) ? names.houseName({ name: short }) : short;
    let name = stem;
    for (let number = 2; this.#isTaken(this.#named(name)); number++)
      name = t.numberedName({ name: stem, number });
    return name;
  }

  set name(name: string) {
    this.#typedName = name;
  }

  /** All that has been entered, as plain data. */
  get unsaved(): { base: Rules; fields: Rules; name: string | null } {
    return { base: this.base, fields: $state.snapshot(this.fields), name: this.#typedName };
  }

  set unsaved({ base, fields, name }) {
    this.base = base;
    this.fields = fields;
    this.#typedName = name;
  }

  /** Whether any answer differs from the rules that it started from. */
  get hasAnswers(): boolean {
    return differingKeys(this.fields, this.base).length > 0;
  }

  /** Whether anything at all has been entered. */
  get isTouched(): boolean {
    return this.hasAnswers || this.#typedName !== null || !sameRules(this.base, this.#first);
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

  reset(): void {
    this.startFrom(this.#first);
    this.#typedName = null;
  }

  setAlike(count: AlikeCount, face: Face, points: Points): void {
    const { fields } = this;
    if (count > 3) fields.alike[count][face - 1] = points;
    else fields.alike = alikeWith(fields, fields.alike[3].with(face - 1, points));
  }

  /** Rules that were saved for five dice have nothing for six alike, which their scheme fills in. */
  setDice(dice: Rules['dice']): void {
    const { fields } = this;
    const alike = alikeWith(fields, fields.alike[3]);
    Object.assign(fields, { dice, alike, ...runsWith(fields, dice) });
  }

  #named(name: string): Rules {
    return withoutImpossible({ ...$state.snapshot(this.fields), name });
  }

  #isTaken(rules: Rules): boolean {
    const namesakes = this.#others().filter((other) => isSameName(other, rules));
    return namesakes.length > 0 && !namesakes.some((other) => rulesKey(other) === rulesKey(rules));
  }
}
