<script lang="ts">
  import t from '$messages/editor';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import type { RulesDraft } from './draft.svelte';
  import { SECTIONS, questionsIn, type Section } from './questions';
  import RuleQuestion from './RuleQuestion.svelte';

  const { draft }: { draft: RulesDraft } = $props();
</script>

{#snippet questions(section: Section)}
  <div class="stack questions">
    {#each questionsIn(section, draft.fields) as question (question)}
      <RuleQuestion {question} {draft} />
    {/each}
  </div>
{/snippet}

<div class="card">{@render questions('first')}</div>
<div class="list">
  {#each SECTIONS as section (section)}
    {#if section !== 'first'}<Fold title={t.section[section]}>
        {@render questions(section)}
      </Fold>{/if}
  {/each}
</div>

<style>
  .questions {
    gap: var(--space-5);
  }
</style>
