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
  <div class="pad-ends">
    <button class="button" data-once onclick={() => pad.answerAlreadyRecorded()}>
      {t.whose.same}
    </button>
    <button class="button another" data-once onclick={() => pad.tap({ kind: 'farkle' })}>
      {t.whose.another}
    </button>
  </div>
</div>

<style>
  .question {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    outline: none;
  }

  p {
    display: grid;
    align-content: safe center;
    gap: 0.3em;
    overflow-y: auto;
    padding: 0.3rem 0.75rem;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    font-size: var(--label);
    text-align: center;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  b {
    font-size: 1.2em;
  }

  .pad-ends {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 4%;
  }

  .pad-ends > .button {
    font-size: var(--label);
    line-height: 1.1;
  }

  .another {
    border: 2px solid #e8776a;
    color: var(--bad);
  }
</style>
