<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Passed =
    | 'type'
    | 'placeholder'
    | 'inputmode'
    | 'autocapitalize'
    | 'enterkeyhint'
    | 'disabled'
    | 'onkeydown'
    | 'onpaste';

  interface Props extends Pick<HTMLInputAttributes, Passed> {
    label: string;
    value: string;
    problem?: string | null;
    hideLabel?: boolean;
  }

  let {
    label,
    value = $bindable(),
    problem,
    hideLabel = false,
    type = 'text',
    placeholder,
    inputmode,
    autocapitalize,
    enterkeyhint,
    disabled,
    onkeydown,
    onpaste,
  }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id} class={{ spoken: hideLabel }}>{label}</label>
  <input
    {id}
    {type}
    autocomplete="off"
    bind:value
    aria-invalid={Boolean(problem)}
    aria-describedby={problem ? `${id}-problem` : undefined}
    {placeholder}
    {inputmode}
    {autocapitalize}
    {enterkeyhint}
    {disabled}
    {onkeydown}
    {onpaste}
  />
  {#if problem}<p id="{id}-problem" class="problem" role="alert">{problem}</p>{/if}
</div>

<style>
  .field {
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.2rem;
    min-width: 0;
  }

  label {
    font-weight: 600;
  }

  p {
    font-size: var(--text-small);
  }
</style>
