<script lang="ts">
  import type { Rules } from '$lib/rules/rules';
  import { positionsOf, toggled, type Face } from '$lib/scoring/dice';
  import { readTypedDice } from '$lib/scoring/typed-dice';
  import { verdictOn, verdictOnClaim, type Setting } from '$lib/scoring/verdict';
  import { claimText, typedDiceText } from '$lib/words/referee';
  import { facesText } from '$lib/words/scoring';
  import t from '$messages/referee';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import ThrowSlots from '$lib/ui/kit/dice/ThrowSlots.svelte';
  import KeepList from './KeepList.svelte';

  let {
    rules,
    faces,
    setting,
    claim = $bindable(),
  }: { rules: Rules; faces: Face[]; setting: Setting; claim: string } = $props();
  const keeps = $derived(verdictOn(rules, faces, setting).keeps);
  const read = $derived(readTypedDice(claim, rules.dice));
  const claimed = $derived(read.ok ? read.value : []);
  const answer = $derived(
    claimed.length > 0 ? verdictOnClaim(rules, faces, claimed, setting) : null,
  );
  let selection = $derived(positionsOf(faces, claimed));

  function toggle(position: number): void {
    const tapped = toggled(selection, position);
    claim = facesText(tapped.map((each) => faces[each]));
    // Of dice that are alike, the one that was tapped lights up.
    selection = tapped;
  }
</script>

{#if keeps.length > 0}
  <section class="card">
    <h2>{t.everyKeep}</h2>
    <KeepList {keeps} {claimed} onchoose={(keep) => (claim = facesText(keep.faces))} />
  </section>
{/if}
<section class="card">
  <h2>{t.testClaim}</h2>
  <div class="dice"><ThrowSlots {faces} dice={faces.length} {selection} ontoggle={toggle} /></div>
  <Field
    label={t.claimed}
    placeholder={t.tapOrType}
    inputmode="numeric"
    bind:value={claim}
    problem={read.ok ? null : typedDiceText(read.refusal)}
  />
  <p role="status" class={{ problem: answer?.ok === false }}>
    <b>{answer && claimText(answer)}</b>
  </p>
</section>

<style>
  .dice {
    margin-inline: -0.2rem;
  }
</style>
