<script lang="ts">
  import t from '$messages/editor';
  import type { RulesDraft } from './draft.svelte';
  import { SECTIONS, questionsIn, type Section } from './questions';
  import RuleQuestion from './RuleQuestion.svelte';

  const { draft }: { draft: RulesDraft } = $props();
</script>

{#snippet questions(section: Section)}
  <div class="stack questions">
    {#each questionsIn(section, draft.fields) as question (question)}<RuleQuestion
        {question}
        {draft}
      />{/each}
  </div>
{/snippet}

{#each SECTIONS as section (section)}
  {#if section === 'first'}
    {@render questions(section)}
  {:else}
    <details>
      <summary>{t.section[section]}</summary>
      {@render questions(section)}
    </details>
  {/if}
{/each}

<style>
  .questions {
    gap: 1.1rem;
  }

  details {
    margin-bottom: -0.75rem;
    border-top: 1px solid var(--line);
  }

  details[open] {
    padding-bottom: 1rem;
  }
</style>
