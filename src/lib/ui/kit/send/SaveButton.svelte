<script lang="ts">
  import type { Component } from 'svelte';
  import t from '$messages/send';
  import { saveFiles, type Saving } from './save-files';
  import ListRow from '../controls/ListRow.svelte';

  interface Props {
    label: string;
    /** Null where there turns out to be nothing to save. */
    files: () => File[] | Promise<File[] | null>;
    /** With an icon, it is a row of a list. */
    icon?: Component;
    primary?: boolean;
    disabled?: boolean;
    /** Whether the share sheet is the first choice in any browser that has one. */
    offersShare?: boolean;
    onsaved?: () => void;
  }

  const {
    label,
    files,
    icon,
    primary = false,
    disabled,
    offersShare = false,
    onsaved,
  }: Props = $props();
  let result = $state<Saving | null>(null);
  /** A share sheet opens only just after a tap. Files that took too long wait here for the next. */
  let ready: File[] | null = null;

  async function save(): Promise<void> {
    const making = ready ?? files();
    // Without a wait, the share sheet opens within the tap.
    const made = making instanceof Promise ? await making : making;
    result = made && (await saveFiles(made, offersShare));
    ready = result === 'needsTap' ? made : null;
    if (result === 'saved') onsaved?.();
  }
</script>

{#if icon}
  <ListRow {icon} title={label} acts {disabled} data-once onclick={save} />
{:else}
  <button
    class={['button', { large: primary, primary: primary || result === 'needsTap' }]}
    {disabled}
    data-once
    onclick={save}
  >
    {label}
  </button>
{/if}
{#if result && result !== 'saved'}<p role="alert">{t.saving[result]}</p>{/if}

<style>
  p {
    order: 1;
    flex-basis: 100%;
    padding-block: var(--space-2);
    font-weight: 600;
  }
</style>
