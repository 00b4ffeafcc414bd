<script lang="ts">
  import type { Rules } from '$lib/rules/rules';
  import { scoringTable } from '$lib/scoring/table';
  import { figure } from '$lib/words/figures';
  import { quarrels, scoringRowName, turnSteps } from '$lib/words/rule-card';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/card';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';
  import BankTable from './BankTable.svelte';

  const { rules }: { rules: Rules } = $props();
</script>

<!-- Keyed, so that text which the browser has translated is replaced when the rules change. -->
{#key rules}<article class="card" translate="yes" aria-label={t.title}>
    <h2>{rulesName(rules)}</h2>
    <div class="columns">
      <section>
        <h3>{t.whatScores}</h3>
        <table class="figures">
          <tbody>
            {#each scoringTable(rules) as row (row.faces.join())}
              <tr>
                <th scope="row">{scoringRowName(row)}</th>
                <td class="example"><Dice faces={row.faces} size="1.15rem" /></td>
                <td><b>{figure(row.points)}</b></td>
              </tr>
            {/each}
          </tbody>
        </table>
        <p class="muted">
          {rules.splitAlike ? t.split : t.whole}
        </p>
      </section>
      <div class="stack">
        <section>
          <h3>{t.howATurnGoes}</h3>
          <ol>
            {#each turnSteps(rules) as step (step)}<li>{step}</li>{/each}
          </ol>
        </section>
        <section>
          <h3>{t.quarrels}</h3>
          <dl>
            {#each quarrels(rules) as { question, answer } (question)}
              <dt>{question}</dt>
              <dd>{answer}</dd>
            {/each}
          </dl>
        </section>
        <section>
          <h3>{t.bank.title}</h3>
          <div translate="no"><BankTable {rules} /></div>
        </section>
      </div>
    </div>
  </article>{/key}

<style>
  .columns {
    column-gap: 2rem;
  }

  h3 {
    margin-bottom: 0.3rem;
    color: var(--accent);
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

    /* The text flows on from one column to the next, so that the longest card fits one page. */
    .columns {
      display: block;
      columns: 2;
    }

    .stack {
      display: block;
    }

    section {
      margin-bottom: 0.6rem;
    }

    h3,
    dt {
      break-after: avoid;
    }

    section:last-child,
    dd {
      break-inside: avoid;
    }

    article :global(:is(th, td)) {
      padding-block: 0.1rem;
    }
  }
</style>
