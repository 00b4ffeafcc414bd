<script lang="ts">
  import { facesOf } from '../detection';
  import { wayFor, type DiceInPlay } from '../tracking/dice-in-play';
  import t from '$messages/camera';
  import Drawn from '$lib/ui/kit/dice/Drawn.svelte';
  import { doubtText, wayText } from './camera-text';
  import EditDice from './EditDice.svelte';
  import type { DoubtfulThrow, ThrowEntry } from './throw-entry.svelte';

  const {
    entry,
    question,
    inPlay,
  }: { entry: ThrowEntry; question: DoubtfulThrow; inPlay: DiceInPlay } = $props();
  const { doubt, hint, split, editor } = $derived(question);
  const inHand = $derived(inPlay.ways[0].dice);
  const count = $derived(editor.dice.length);
  const way = $derived(wayFor(inPlay, count, facesOf(split.aside)));
  const detail = $derived(wayText(way, inHand));
</script>

<div class="question">
  <p role="alert">{doubtText(doubt, hint, count, inHand)}</p>
  <EditDice {editor} most={Math.max(...inPlay.ways.map(({ dice }) => dice))} />
  <div class="answers">
    <button class="button" onclick={() => entry.dismiss()}>{t.mend.dismiss}</button>
    <button class="button primary stacked" disabled={!way} onclick={() => entry.confirm()}>
      {t.mend.enter}
      {#if detail}<small><Drawn text={detail} /></small>{/if}
    </button>
  </div>
</div>

<style>
  .question {
    display: grid;
    grid-template: 1fr auto auto auto / minmax(0, 1fr);
    gap: 2px;
    height: 100%;
    padding: 1px 5px 5px;
    border-radius: var(--radius);
    background: var(--surface);
  }

  p {
    align-self: center;
    padding-inline: 4px;
    color: var(--accent);
    font-size: var(--text-small);
    font-weight: 700;
    line-height: 1.15;
  }

  .answers {
    display: grid;
    grid-template-columns: 1fr 2fr;
    gap: 5px;
    font-size: var(--text-label);
  }
</style>
