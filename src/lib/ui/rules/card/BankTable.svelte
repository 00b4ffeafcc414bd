<script lang="ts">
  import t from '$messages/card';
  import { bankTable } from '$lib/advice/turn/bank-table';
  import type { Rules } from '$lib/rules/rules';
  import { FirstPaint } from '$lib/ui/kit/page/first-paint.svelte';
  import { figure, percent } from '$lib/words/figures';

  const { rules }: { rules: Rules } = $props();
  // It is at the foot of the card, and takes a solver to work out.
  const firstPaint = new FirstPaint();
  const rows = $derived(firstPaint.isDone ? bankTable(rules) : []);
</script>

<table class="figures">
  <thead>
    <tr>
      {#each [t.bank.dice, t.bank.farkle, t.bank.from] as heading (heading)}<th scope="col">
          {heading}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { dice, farkleChance, bankAt } (dice)}
      <tr>
        <th scope="row">{dice}</th><td>{percent(farkleChance)}</td><td>
          {bankAt === null ? t.bank.never : figure(bankAt)}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="muted">
  {t.bank.aim}
  {#if rules.hotDice === 'freeThrow'}{t.bank.freeThrow}{/if}
</p>
