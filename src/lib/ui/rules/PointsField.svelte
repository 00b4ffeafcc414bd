<script lang="ts">
  import type { Points } from '$lib/rules/rules';
  import { readFigure } from '$lib/rules/text';
  import Field from '../common/Field.svelte';

  interface Props {
    label: string;
    value: Points;
    /** Whether an empty field means that there is no such rule. */
    optional?: boolean;
    /** Why the rule cannot apply, where it cannot. */
    impossible?: string | false;
    problem?: string;
  }

  let { value = $bindable(), optional = false, impossible, ...field }: Props = $props();
  let typed = $state<string | null>(null);

  function read(text: string): Points {
    return optional && /^\s*0*\s*$/.test(text) ? null : readFigure(text);
  }

  const text = $derived(
    typed !== null && Object.is(read(typed), value) ? typed : String(value ?? ''),
  );
</script>

{#if impossible}
  <Field {...field} value="" disabled placeholder={impossible} />
{:else}
  <Field
    {...field}
    inputmode="numeric"
    placeholder={optional ? 'none' : ''}
    bind:value={() => text, (next) => ([typed, value] = [next, read(next)])}
  />
{/if}
