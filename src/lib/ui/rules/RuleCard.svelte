<script lang="ts">
  import { quarrels, turnSteps } from '$lib/rules/card';
  import type { Rules } from '$lib/rules/rules';
  import { capitalised, figure } from '$lib/rules/text';
  import { scoringTable } from '$lib/scoring/table';
  import Dice from '../common/Dice.svelte';

  const { rules }: { rules: Rules } = $props();
</script>

<article class="card" aria-label="Rule card">
  <h2>{rules.name}</h2>
  <div class="columns">
    <section>
      <h3>What scores</h3>
      <table class="figures">
        <tbody>
          {#each scoringTable(rules) as { name, example, points } (name)}
            <tr>
              <th scope="row">{capitalised(name)}</th>
              <td class="example"><Dice faces={example} size="1.15rem" /></td>
              <td><b>{figure(points)}</b></td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="muted">
        {rules.splitAlike
          ? 'Alike dice may be split, where that scores more.'
          : 'Alike dice score as one group.'}
        Pairs and triplets need different faces.
      </p>
    </section>
    <div class="stack">
      <section>
        <h3>How a turn goes</h3>
        <ol>
          {#each turnSteps(rules) as step (step)}<li>{step}</li>{/each}
        </ol>
      </section>
      <section>
        <h3>The usual quarrels</h3>
        <dl>
          {#each quarrels(rules) as { question, answer } (question)}
            <dt>{question}</dt>
            <dd>{answer}</dd>
          {/each}
        </dl>
      </section>
      <section>
        <h3>When to bank</h3>
        {#await import('./BankTable.svelte') then { default: BankTable }}<BankTable
            {rules}
          />{/await}
      </section>
    </div>
  </div>
</article>

<style>
  .columns {
    column-gap: 2rem;
  }

  h3 {
    margin-bottom: 0.3rem;
    color: var(--accent);
    font-family: var(--display);
  }

  th {
    font-weight: 400;
  }

  .example {
    width: 8.4rem;
    text-align: left;
  }

  ol {
    padding-left: 1.4em;
    list-style: decimal;
  }

  li,
  dd {
    margin-bottom: 0.35rem;
  }

  dt {
    font-weight: 600;
  }

  @media print {
    article {
      padding: 0;
      border: 0;
    }

    .columns {
      grid-template-columns: 1fr 1fr;
    }

    article :global(:is(th, td)) {
      padding-block: 0.1rem;
    }
  }
</style>
