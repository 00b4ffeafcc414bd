<script lang="ts">
  import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
  import { pointsUnder, type TurnCase } from '$lib/reports/turn-case';
  import { sameRules } from '$lib/rules/keys';
  import { listed } from '$lib/words/locale';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/referee';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import { RuleChoices } from '../card/choices.svelte';

  /** What other common rules would make of a turn, as far as one of its throws. */
  const { turn, index }: { turn: TurnCase; index: number } = $props();
  const { rules } = $derived(turn);
  const choices = new RuleChoices(() => rules);
  const ours = $derived(pointsUnder(rules, turn, index));
  const others = $derived(
    choices.all
      .filter((other) => other.dice === rules.dice && !sameRules(other, rules))
      .map((other) => ({ name: rulesName(other), points: pointsUnder(other, turn, index) })),
  );
  const dissenting = $derived(others.filter(({ points }) => points !== ours));
  const agreeing = $derived(others.filter(({ points }) => points === ours));
  const worth = (points: number | null): string =>
    points === null ? t.other.farkle : t.other.inAll({ points });
  const summary = $derived.by(() => {
    const { extendAlike } = rules;
    const points = pointsUnder({ ...rules, extendAlike: !extendAlike }, turn, index);
    if (points !== ours)
      return (extendAlike ? t.other.apart : t.other.join)({ worth: worth(points) });
    return t.other.differ({ count: dissenting.length });
  });
</script>

<Fold icon={GitCompareArrows} title={t.otherRules} detail={summary}>
  {#each dissenting as other (other)}<p><b>{other.name}</b><br />{worth(other.points)}</p>{/each}
  {#if agreeing.length > 0}<p>
      {t.agree({ rules: listed(agreeing.map(({ name }) => name)) })}
    </p>{/if}
</Fold>
