<script lang="ts">
  import t from '$messages/editor';
  import type { Points } from '$lib/rules/rules';
  import { readFigure } from '$lib/words/figures';
  import Field from '$lib/ui/kit/controls/Field.svelte';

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

  function type(next: string): void {
    typed = next;
    value = read(next);
  }

  const text = $derived(
    typed !== null && Object.is(read(typed), value)
      ? typed
      : String(Number.isFinite(value) ? value : ''),
  );
</script>

{#if impossible}
  <Field {...field} value="" disabled placeholder={impossible} />
{:else}
  <Field
    {...field}
    inputmode="numeric"
    placeholder={optional ? t.none : ''}
    bind:value={() => text, type}
  />
{/if}
