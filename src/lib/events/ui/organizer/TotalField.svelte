<script lang="ts">
  import { canGoNegative, totalProblem, type TotalProblem } from '../../totals';
  import type { Rules } from '$lib/rules/rules';
  import { figure, readSignedFigure, withOtherSign } from '$lib/words/figures';
  import { byCode } from '$lib/words/messages';
  import t from '$messages/organizer';

  interface Props {
    name: string;
    rules: Rules;
    /** What counts, and else what a phone has so far. */
    total: number | undefined;
    soFar: number | undefined;
    /** Whether `total` is the organizer's own figure, which outlasts a phone's. */
    isTyped: boolean;
    /** Null takes back what was typed. */
    onsave: (total: number | null) => void;
  }

  const { name, rules, total, soFar, isTyped, onsave }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;
  /** Null once it is saved, when the field shows what counts. */
  let typed = $state<string | null>(null);
  let problem = $state.raw<TotalProblem | null>(null);
  const text = $derived(typed ?? (total === undefined ? '' : figure(total)));

  function save({ isMeant = false } = {}): boolean {
    if (typed === null) return true;
    const value = typed.trim() ? readSignedFigure(typed) : null;
    problem = value === null || isMeant ? null : totalProblem(rules, value);
    if (problem) return false;
    typed = null;
    if (value !== (isTyped ? total : null)) onsave(value);
    return true;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key !== 'Enter' || !save()) return;
    const fields = [...document.querySelectorAll<HTMLInputElement>('input[data-total]')];
    const next = fields.at(fields.indexOf(input) + 1);
    next?.focus();
    next?.select();
  }

  function type(next: string): void {
    typed = next;
    problem = null;
  }

  function flipSign(event: PointerEvent): void {
    // The field keeps the focus, and so the keyboard.
    event.preventDefault();
    type(withOtherSign(text));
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
  aria-invalid={problem !== null}
  aria-describedby={problem ? id : undefined}
  placeholder={soFar === undefined ? '' : figure(soFar)}
  bind:value={() => text, type}
  {onkeydown}
  onblur={() => save()}
/>
{#if problem}
  <div class="row">
    <p {id} class="problem grow" role="alert">{byCode(t.doubt, problem)}</p>
    {#if problem.mayStand}
      <button class="button" onclick={() => save({ isMeant: true })}>{t.keepAnyway}</button>
    {/if}
  </div>
{/if}

<style>
  input[type='text'] {
    width: 6rem;
    font-weight: 600;
    text-align: right;
  }

  input::placeholder {
    font-style: italic;
    font-weight: 400;
  }

  .row {
    flex-basis: 100%;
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
