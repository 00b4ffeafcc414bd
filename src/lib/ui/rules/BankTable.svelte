<script lang="ts">
  import { bankTable } from '$lib/advice/turn/bank-table';
  import type { Rules } from '$lib/rules/rules';
  import { figure, percent } from '$lib/rules/text';

  const { rules }: { rules: Rules } = $props();
  const rows = $derived(bankTable(rules));
</script>

<table class="figures">
  <thead>
    <tr>
      <th scope="col">Dice to throw</th><th scope="col">Farkle chance</th><th scope="col">
        Bank from
      </th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { dice, farkleChance, bankAt } (dice)}
      <tr>
        <th scope="row">{dice}</th><td>{percent(farkleChance)}</td><td>
          {bankAt === null ? 'never' : figure(bankAt)}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="muted">
  For the most points a turn, once you are in and with no penalty at risk.
  {#if rules.hotDice === 'freeThrow'}Always take a free throw.{/if}
</p>
