<script lang="ts">
  import { canGoNegative } from '../../totals';
  import type { Rules } from '$lib/rules/rules';
  import { figure, withOtherSign } from '$lib/words/figures';
  import { byCode } from '$lib/words/messages';
  import t from '$messages/organizer';
  import type { Slot, TypedTotals } from './typed-totals.svelte';

  interface Props {
    typed: TypedTotals;
    whose: Slot;
    name: string;
    rules: Rules;
    /** What counts, and else what a phone has so far. */
    total: number | undefined;
    soFar: number | undefined;
  }

  const { typed, whose, name, rules, total, soFar }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;
  const draft = $derived(typed.draftOf(whose));
  const problem = $derived(draft?.problem);
  const text = $derived(draft?.text ?? (total === undefined ? '' : figure(total)));

  function onkeydown({ key }: KeyboardEvent): void {
    if (key !== 'Enter' || !typed.save(whose)) return;
    const fields = [...document.querySelectorAll<HTMLInputElement>('input[data-total]')];
    const next = fields.at(fields.indexOf(input) + 1);
    next?.focus();
    next?.select();
  }

  /** A field that is removed loses the focus too, in the midst of drawing, when nothing may change. */
  function onblur(): void {
    const slot = whose;
    queueMicrotask(() => typed.save(slot));
  }

  /** A question about the field in hand must not hide under the footer. */
  function reveal(question: HTMLElement): void {
    if (document.activeElement === input) question.scrollIntoView({ block: 'nearest' });
  }

  function flipSign(event: PointerEvent): void {
    // The field keeps the focus, and so the keyboard.
    event.preventDefault();
    typed.type(whose, withOtherSign(text));
    input.focus();
  }
</script>

{#if canGoNegative(rules)}
  <button class="button plain" tabindex="-1" aria-hidden="true" onpointerdown={flipSign}>±</button>
{/if}
<input
  bind:this={input}
  type="text"
  inputmode="numeric"
  enterkeyhint="next"
  autocomplete="off"
  data-total
  aria-label={t.totalFor({ name })}
  aria-invalid={Boolean(problem)}
  aria-describedby={problem ? id : undefined}
  placeholder={soFar === undefined ? '' : figure(soFar)}
  bind:value={() => text, (next) => typed.type(whose, next)}
  {onkeydown}
  {onblur}
/>
{#if problem}
  <div class="row" {@attach reveal}>
    <p {id} class="problem grow" role="alert">{byCode(t.doubt, problem)}</p>
    {#if problem.mayStand}
      <button class="button" onclick={() => typed.save(whose, { isMeant: true })}>
        {t.keepAnyway}
      </button>
    {/if}
  </div>
{/if}

<style>
  input[type='text'] {
    width: 6rem;
    font-weight: 700;
    text-align: right;
  }

  input::placeholder {
    font-weight: 400;
  }

  .row {
    flex-basis: 100%;
    margin-block: var(--space-1);
    font-size: var(--text-small);
  }

  /* A phone's number pad has no minus sign, and a keyboard does. */
  .plain {
    display: none;
  }

  @media (pointer: coarse) {
    .plain:has(+ :focus) {
      display: inline-flex;
    }
  }
</style>
