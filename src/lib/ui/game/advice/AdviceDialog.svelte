<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { hasExactFinish } from '$lib/rules/rules';
  import { tellingApart } from '$lib/words/chances';
  import { figure, percent } from '$lib/words/figures';
  import reasons from '$messages/reasons';
  import t from '$messages/compare';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';
  import type { Session } from '../session/session.svelte';
  import type { CurrentAdvice } from './current-advice.svelte';

  const {
    currentAdvice,
    session,
    onclose,
  }: { currentAdvice: CurrentAdvice; session: Session; onclose: () => void } = $props();
  const { advice } = $derived(currentAdvice);
  const { keeps } = $derived(session.view.turn);
  const { rules } = $derived(session.state);
  const isFinal = $derived(session.state.final !== null);
  const hasBoth = $derived(advice?.aim === 'win' && !isFinal);
  const worth = $derived.by(() => {
    if (advice?.aim !== 'win') return figure;
    const all = advice.options.flatMap(({ bank, roll }) => [bank ?? 0, roll]);
    const [best, next = best] = [...new Set(all)].sort((a, b) => b - a);
    return tellingApart(best, next);
  });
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
        {#each advice.options as { action, bank, roll, points, farkleChance }, index (index)}
          <tr>
            <th scope="row">
              {#if keeps[index]}<Dice
                  faces={keeps[index].faces}
                  size="1.2rem"
                />{:else}{t.asItStands}{/if}
              {#if index === advice.best}<Star fill="currentcolor" /><span class="spoken">
                  {t.best}
                </span>{/if}
            </th>
            <td>
              <span class={{ advised: action === 'bank' }}>
                {bank === null ? '–' : worth(bank)}
              </span>
              {#if hasBoth && bank !== null}<small>
                  {figure(currentAdvice.wayOn(index)?.turnPoints ?? 0)}
                </small>{/if}
            </td>
            <td>
              <span class={{ advised: action === 'roll' }}>{worth(roll)}</span>
              {#if hasBoth && points !== null}<small>{figure(points)}</small>{/if}
            </td>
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
    {#if advice.why}<p>{t.differs({ why: reasons.why[advice.why] })}</p>{/if}
    <p class="muted">
      {hasBoth ? t.aim.race : t.aim[advice.aim]}
      {#if hasBoth && currentAdvice.isEstimate}{t.estimate}{/if}
      {#if rules.piggyback !== 'none'}{t.inherits}{/if}
      {#if hasExactFinish(rules)}{t.exact}{/if}
      {#if rules.ties === 'playOff'}{t.playOff}{/if}
      {t.dash}
    </p>
  {:else}
    <p>{t.nothing}</p>
  {/if}
</Dialog>

<style>
  small {
    display: block;
    color: var(--muted);
  }

  .advised {
    font-weight: 700;
    text-decoration: underline;
  }
</style>
