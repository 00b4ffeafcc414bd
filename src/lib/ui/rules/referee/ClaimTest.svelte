<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { untrack } from 'svelte';
  import type { Rules } from '$lib/rules/rules';
  import { positionsOf, toggled, type Face } from '$lib/scoring/dice';
  import { readTypedDice } from '$lib/scoring/typed-dice';
  import { verdictOnClaim, type Setting } from '$lib/scoring/verdict';
  import { claimText, typedDiceText } from '$lib/words/referee';
  import { facesText } from '$lib/words/scoring';
  import t from '$messages/referee';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import ThrowSlots from '$lib/ui/kit/dice/ThrowSlots.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';

  let {
    rules,
    faces,
    setting,
    claim = $bindable(),
  }: { rules: Rules; faces: Face[]; setting: Setting; claim: string } = $props();
  let open = $state(untrack(() => claim !== ''));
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

<Fold icon={Hand} title={t.testClaim} bind:open>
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
</Fold>

<style>
  .dice {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 52px));
  }
</style>
