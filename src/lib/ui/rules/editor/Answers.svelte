<script lang="ts" generics="Value">
  interface Props {
    words: { question: string; answers: Record<string, { label: string; line: string }> };
    values: readonly Value[];
    value: Value;
    problem?: string;
  }

  let { words, values, value = $bindable(), problem }: Props = $props();
  const id = $props.id();
</script>

<div role="radiogroup" tabindex="-1" aria-labelledby={id} aria-invalid={Boolean(problem)}>
  <h3 {id}>{words.question}</h3>
  {#each values as option, index (option)}
    {const { label, line } = $derived(words.answers[String(option)])}
    <label class="option">
      <input
        type="radio"
        name={id}
        aria-label={label}
        aria-describedby="{id}-{index}"
        checked={option === value}
        onchange={() => (value = option)}
      />
      <span><b>{label}</b> <small id="{id}-{index}" class="muted">{line}</small></span>
    </label>
  {/each}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 600;
  }
</style>
