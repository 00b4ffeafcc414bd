<script lang="ts">
  import { figure, percent } from '$lib/rules/text';
  import { facesText } from '$lib/scoring/wording';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import { LiveAdvice } from './live-advice.svelte';
  import { Session } from './session.svelte';

  const {
    liveAdvice,
    session,
    onclose,
  }: { liveAdvice: LiveAdvice; session: Session; onclose: () => void } = $props();
  const { advice } = $derived(liveAdvice);
  const { keeps } = $derived(session.turn);
  const worth = $derived(advice?.aim === 'win' ? percent : figure);
</script>

<Dialog title="Every keep compared" {onclose}>
  {#if advice}
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">Keep</th><th scope="col">Bank</th><th scope="col">Roll on</th><th
            scope="col"
          >
            Farkle
          </th>
        </tr>
      </thead>
      <tbody>
        {#each advice.options as { action, bank, roll, farkleChance }, index (index)}
          <tr>
            <th scope="row">
              {keeps[index] ? facesText(keeps[index].faces) : 'As it stands'}
              {#if index === advice.best}<Icon name="star" /><span class="spoken">best</span>{/if}
            </th>
            <td class={{ advised: action === 'bank' }}>{bank === null ? '–' : worth(bank)}</td>
            <td class={{ advised: action === 'roll' }}>{worth(roll)}</td>
            <td>{percent(farkleChance)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted">
      {#if advice.aim === 'points'}
        The advice aims for the most points this turn. Each figure is what the turn ends with on
        average, with the best play from here, less any penalty at risk.
      {:else}
        In the final round the advice aims for the win. Each figure is this player’s share of it, if
        everyone plays their best.
      {/if}
      {#if session.state.rules.ties === 'playOff'}A play-off counts as an even split.{/if}
      A dash means that banking is not allowed.
    </p>
  {:else}
    <p>There is nothing to compare just now. Advice needs a throw with a legal keep.</p>
  {/if}
</Dialog>

<style>
  .advised {
    font-weight: 700;
    text-decoration: underline;
  }
</style>
