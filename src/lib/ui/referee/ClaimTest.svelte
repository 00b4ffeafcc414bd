<script lang="ts">
  import type { Rules } from '$lib/rules/rules';
  import { positionsOf, toggled, type Face } from '$lib/scoring/dice';
  import { legalKeeps } from '$lib/scoring/keeps';
  import { readTypedDice } from '$lib/scoring/typed-dice';
  import { verdictOnClaim } from '$lib/scoring/verdict';
  import { facesText } from '$lib/scoring/wording';
  import Field from '../common/Field.svelte';
  import ThrowSlots from '../pad/ThrowSlots.svelte';
  import KeepList from './KeepList.svelte';

  let {
    rules,
    faces,
    claim = $bindable(),
  }: { rules: Rules; faces: Face[]; claim: string } = $props();
  const keeps = $derived(legalKeeps(rules, faces));
  const read = $derived(readTypedDice(claim, rules.dice));
  const claimed = $derived(read.ok ? read.value : []);
  const answer = $derived(claimed.length > 0 ? verdictOnClaim(rules, faces, claimed) : null);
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
    <h2>Every legal keep</h2>
    <KeepList {keeps} {claimed} onchoose={(keep) => (claim = facesText(keep.faces))} />
  </section>
{/if}
<section class="card">
  <h2>Test a claim</h2>
  <div class="dice"><ThrowSlots {faces} dice={faces.length} {selection} ontoggle={toggle} /></div>
  <Field
    label="Claimed keep"
    placeholder="Tap the dice, or type them"
    inputmode="numeric"
    bind:value={claim}
    problem={read.ok ? null : read.refusal}
  />
  <p role="status" class={{ problem: answer?.legal === false }}><b>{answer?.text}</b></p>
</section>

<style>
  .dice {
    margin-inline: -0.2rem;
  }
</style>
