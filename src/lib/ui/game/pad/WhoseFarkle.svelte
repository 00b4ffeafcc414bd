<script lang="ts">
  import type { DeadThrow } from '$lib/game/turn/dead-throw';
  import t from '$messages/pad';
  import type { Pad } from './pad.svelte';

  interface Props {
    pad: Pad;
    recorded: DeadThrow;
    /** Who is up, and who played the turn before. */
    name: string;
    lastName: string;
  }

  const { pad, recorded, name, lastName }: Props = $props();
  const id = $props.id();
  const endedTurn = $derived(recorded.kind === 'farkle' || recorded.kind === 'bust');
</script>

<div
  class="question"
  role="group"
  aria-labelledby={id}
  tabindex="-1"
  {@attach (question) => question.focus({ preventScroll: true })}
>
  <p {id}>
    {t.whose.recorded[recorded.kind]({ name: endedTurn ? lastName : name })}
    <b>{(endedTurn && name !== lastName ? t.whose.too : t.whose.again)({ name })}</b>
  </p>
  <!-- The answer that records nothing lies where Farkle was, under a finger that taps on. -->
  <button class="button stacked" data-once onclick={() => pad.answerAlreadyRecorded()}>
    {t.whose.same}
    {#if recorded.facesSince > 0}<small>{t.whose.clears({ dice: recorded.facesSince })}</small>{/if}
  </button>
  <button class="button problem" data-once onclick={() => pad.tap({ kind: 'farkle' })}>
    {t.whose.another}
  </button>
</div>

<style>
  .question {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) var(--key) / repeat(2, minmax(0, 1fr));
    gap: var(--gap);
    outline: none;
  }

  p {
    display: grid;
    grid-column: 1 / -1;
    align-content: safe center;
    gap: var(--space-1);
    overflow-y: auto;
    text-align: center;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--gold);
    font-size: var(--text-lead);
  }

  .button {
    padding: 0;
  }
</style>
