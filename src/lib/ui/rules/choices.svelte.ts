import type { RuleSet } from '$lib/formats/schema/rules-schema';
import { sameRules } from '$lib/rules/keys';
import type { Rules } from '$lib/rules/rules';
import { PRESET_SETS, savedRuleSets } from '$lib/storage/library/rule-sets';

/** The rule sets to choose from: presets, saved ones, and one that came by link or with a game. */
export class RuleChoices {
  saved = $state.raw<RuleSet[]>([]);
  /** Whether the saved ones are missing because storage did not answer. */
  hasFailed = $state(false);
  readonly #current: () => Rules;
  #guest: Rules | null = null;

  readonly all = $derived.by(() => {
    const known = [...PRESET_SETS, ...this.saved].map(({ rules }) => rules);
    const isKnown = (rules: Rules): boolean => known.some((each) => sameRules(each, rules));
    // It stays on offer after another is picked.
    if (!isKnown(this.#current())) this.#guest = this.#current();
    return this.#guest && !isKnown(this.#guest) ? [...known, this.#guest] : known;
  });

  constructor(current: () => Rules) {
    this.#current = current;
    void this.reload();
  }

  async reload(): Promise<void> {
    const saved = await savedRuleSets().catch(() => null);
    this.saved = saved ?? [];
    this.hasFailed = !saved;
  }
}
