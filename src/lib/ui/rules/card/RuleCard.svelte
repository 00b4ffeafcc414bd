<script lang="ts">
  import type { Rules } from '$lib/rules/rules';
  import { scoringTable } from '$lib/scoring/table';
  import { figure } from '$lib/words/figures';
  import { quarrels, scoringRowName, turnSteps } from '$lib/words/rule-card';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/card';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';
  import BankTable from './BankTable.svelte';

  /** On paper, a longer scoring table than this fills its side of the page alone. */
  const MANY_ROWS = 20;

  const { rules }: { rules: Rules } = $props();
  const scoring = $derived(scoringTable(rules));
</script>

<!-- Keyed, so that text which the browser has translated is replaced when the rules change. -->
{#key rules}<article class="card" translate="yes" aria-label={t.title}>
    <h2>{rulesName(rules)}</h2>
    <div class="columns">
      <div class="stack">
        <section>
          <h3>{t.whatScores}</h3>
          <table class="figures">
            <tbody>
              {#each scoring as row (row.faces.join())}
                <tr>
                  <th scope="row">{scoringRowName(row)}</th>
                  <td class="example"><Dice faces={row.faces} size="var(--text-body)" /></td>
                  <td><b>{figure(row.points)}</b></td>
                </tr>
              {/each}
            </tbody>
          </table>
          <p class="muted">
            {rules.splitAlike ? t.split : t.whole}
          </p>
        </section>
      </div>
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
              <div>
                <dt>{question}</dt>
                <dd>{answer}</dd>
              </div>
            {/each}
          </dl>
        </section>
      </div>
      <div class={['stack bank', { right: scoring.length > MANY_ROWS }]}>
        <section>
          <h3>{t.bank.title}</h3>
          <div translate="no"><BankTable {rules} /></div>
        </section>
      </div>
    </div>
  </article>{/key}

<style>
  article {
    font-size: var(--text-label);
  }

  .columns {
    gap: var(--space-5) 2rem;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(20rem, 40%)), 1fr));
    grid-template-rows: auto 1fr;
  }

  /* Side by side, the turn and the arguments run down past both tables. */
  .columns > :nth-child(2) {
    grid-row: span 2;
  }

  h3 {
    margin-bottom: var(--space-1);
    color: var(--accent);
  }

  th {
    font-weight: inherit;
  }

  .example {
    width: 7.8rem;
    text-align: left;
  }

  ol {
    padding-left: 1.4em;
    list-style: decimal;
  }

  li,
  dd {
    margin-bottom: 0.4em;
  }

  dt {
    font-weight: 700;
  }

  /* WebKit prints neither a grid nor columns well, so the two sides are floats. */
  @media print {
    article,
    .columns,
    .stack {
      display: block;
      padding: 0;
    }

    h2,
    section {
      margin-bottom: 0.6rem;
    }

    .stack {
      float: left;
      clear: left;
      width: 44%;
    }

    .columns > :is(:nth-child(2), .right) {
      float: right;
      clear: right;
      width: 53%;
    }

    h3 {
      break-after: avoid;
    }

    .bank,
    li,
    dl > div,
    tr {
      break-inside: avoid;
    }

    article :global(:is(th, td)) {
      padding-block: 0.1rem;
    }
  }
</style>
