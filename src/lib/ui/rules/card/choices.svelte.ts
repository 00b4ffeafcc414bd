import type { RuleSet } from '$lib/formats/schema/rules-schema';
import { sameRules } from '$lib/rules/keys';
import { PRESETS } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';
import { isSameName } from '$lib/storage/library/rule-set-names';
import { savedRuleSets } from '$lib/storage/library/rule-sets';
import { presetsInOrder, rulesName } from '$lib/words/rules';
import t from '$messages/common';
import { whenStorageReturns } from '$lib/ui/kit/page/stored.svelte';

/** The rule sets to choose from: presets, saved ones, and one that came by link or with a game. */
export class RuleChoices {
  saved = $state.raw<RuleSet[]>([]);
  /** Whether the saved ones are missing because storage did not answer. */
  hasFailed = $state(false);
  /** Settles once the saved ones have been read, or could not be. */
  readonly firstRead: Promise<void>;
  readonly #current: () => Rules;
  #unsaved: Rules | null = null;

  readonly all = $derived.by(() => {
    const known = [
      ...presetsInOrder().map((id) => PRESETS[id]),
      ...this.saved.map(({ rules }) => rules),
    ];
    const isKnown = (rules: Rules): boolean => known.some((each) => sameRules(each, rules));
    // It stays on offer after another is picked.
    if (!isKnown(this.#current())) this.#unsaved = this.#current();
    return this.#unsaved && !isKnown(this.#unsaved) ? [...known, this.#unsaved] : known;
  });

  /** Make one while a component starts. */
  constructor(current: () => Rules) {
    this.#current = current;
    this.firstRead = this.reload();
    whenStorageReturns(() => this.reload());
  }

  /** A choice's name, marked if it has the name of a saved rule set and plays differently. */
  label(rules: Rules): string {
    const name = rulesName(rules);
    const namesake = rules.name && this.saved.find((set) => isSameName(set.rules, rules));
    return namesake && !sameRules(namesake.rules, rules) ? t.otherVersion({ name }) : name;
  }

  async reload(): Promise<void> {
    const saved = await savedRuleSets().catch(() => null);
    this.saved = saved ?? [];
    this.hasFailed = !saved;
  }
}
