<script lang="ts">
  import { figure, percent } from '$lib/words/figures';
  import t from '$messages/compare';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import Dice from '../dice/Dice.svelte';
  import { Session } from '../play/session.svelte';
  import { LiveAdvice } from './live-advice.svelte';

  const {
    liveAdvice,
    session,
    onclose,
  }: { liveAdvice: LiveAdvice; session: Session; onclose: () => void } = $props();
  const { advice } = $derived(liveAdvice);
  const { keeps } = $derived(session.view.turn);
  const { rules } = $derived(session.state);
  const worth = $derived(advice?.aim === 'win' ? percent : figure);
</script>

<Dialog title={t.title} {onclose}>
  {#if advice}
    <table class="figures">
      <thead>
        <tr>
          {#each [t.keep, t.bank, t.roll, t.farkle] as heading (heading)}<th scope="col">
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each advice.options as { action, bank, roll, farkleChance }, index (index)}
          <tr>
            <th scope="row">
              {#if keeps[index]}<Dice
                  faces={keeps[index].faces}
                  size="1.2rem"
                />{:else}{t.asItStands}{/if}
              {#if index === advice.best}<Icon name="star" /><span class="spoken">
                  {t.best}
                </span>{/if}
            </th>
            <td class={{ advised: action === 'bank' }}>{bank === null ? '–' : worth(bank)}</td>
            <td class={{ advised: action === 'roll' }}>{worth(roll)}</td>
            <td>{percent(farkleChance)}</td>
          </tr>
        {/each}
        {#each advice.offers as { dice, roll } (dice)}
          <tr>
            <th scope="row">{t.takeOver({ dice })}</th><td>–</td><td>{worth(roll)}</td><td></td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted">
      {t.aim[advice.aim]}
      {#if rules.piggyback !== 'none'}{t.inherits}{/if}
      {#if rules.exactFinish}{t.exact}{/if}
      {#if rules.ties === 'playOff'}{t.playOff}{/if}
      {t.dash}
    </p>
  {:else}
    <p>{t.nothing}</p>
  {/if}
</Dialog>

<style>
  .advised {
    font-weight: 700;
    text-decoration: underline;
  }
</style>
