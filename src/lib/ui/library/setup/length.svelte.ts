import { PRESETS, nearestPreset } from '$lib/rules/presets';
import { USUAL_ROUNDS, bankThreshold, type Rules } from '$lib/rules/rules';
import { ruleProblems } from '$lib/rules/validation';
import { figure, readFigure } from '$lib/words/figures';
import { ruleProblemText } from '$lib/words/rule-problems';
import t from '$messages/setup';

type LengthKind = 'target' | 'rounds';

/** What was chosen and typed here. For all that was not, the rules' own value stands. */
export type EnteredLength = { kind?: LengthKind } & Partial<Record<LengthKind, string>>;

/** How long a game is, where the table plays it longer or shorter than its rules have it. */
export class GameLength {
  entered = $state.raw<EnteredLength>({});
  readonly #picked: () => Rules;

  /** The picked rules with this length, even if it is not a possible one. */
  readonly #changed = $derived.by(() => {
    const picked = this.#picked();
    const { target, rounds } = this.#as(this.kind);
    return target === picked.target && rounds === picked.rounds
      ? picked
      : { ...picked, target, rounds };
  });

  constructor(picked: () => Rules) {
    this.#picked = picked;
  }

  get rules(): Rules {
    return this.problem ? this.#picked() : this.#changed;
  }

  get kind(): LengthKind {
    return this.entered.kind ?? (this.#picked().rounds === null ? 'target' : 'rounds');
  }

  set kind(kind: LengthKind) {
    this.entered = { ...this.entered, kind };
  }

  /** The target or the number of rounds, as it was typed. */
  get text(): string {
    return this.entered[this.kind] ?? figure(this.#usual(this.kind));
  }

  set text(text: string) {
    this.entered = { ...this.entered, [this.kind]: text };
  }

  /** The length, if the table chose it, here or in its house rules, and did not just take a preset's. */
  get chosen(): EnteredLength {
    const { kind, text, entered } = this;
    const picked = this.#picked();
    const isOwn = picked[kind] !== PRESETS[nearestPreset(picked)][kind];
    return isOwn || Object.keys(entered).length > 0 ? { ...entered, kind, [kind]: text } : {};
  }

  /** Other rules as they would be played, with any length that was chosen. */
  appliedTo(rules: Rules): Rules {
    const { kind } = this.chosen;
    return kind ? { ...rules, rounds: null, [kind]: this.figureFor(kind) } : rules;
  }

  /** A low target shows up as a problem with the opening score or the minimum, which it must allow. */
  get problem(): string | null {
    const { [this.kind]: own, ...others } = ruleProblems(this.#changed);
    if (own) return ruleProblemText(own);
    const least = bankThreshold(this.#picked(), false);
    return Object.keys(others).length > 0 ? t.lowTarget({ points: least }) : null;
  }

  /** The figure to offer a kind by, which is the rules' own until another possible one is typed. */
  figureFor(kind: LengthKind): number {
    const rules = this.#as(kind);
    return ruleProblems(rules)[kind] ? this.#usual(kind) : (rules[kind] ?? 0);
  }

  #usual(kind: LengthKind): number {
    return this.#picked()[kind] ?? USUAL_ROUNDS;
  }

  #as(kind: LengthKind): Rules {
    const typed = this.entered[kind];
    const value = typed === undefined ? this.#usual(kind) : readFigure(typed);
    return { ...this.#picked(), rounds: null, [kind]: value };
  }
}
