<script lang="ts">
  import type { Refusal } from '$lib/game/refusals';
  import { endingsOf } from '$lib/reports/changes/endings';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { gameResultText } from '$lib/words/game';
  import { listed } from '$lib/words/locale';
  import { refusalText } from '$lib/words/refusals';
  import t from '$messages/ending';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';

  type Way = 'finishRound' | 'end' | 'abandon';

  const {
    active,
    ondone,
    onclose,
  }: { active: ActiveGame; ondone: () => void; onclose: () => void } = $props();
  const endings = $derived(endingsOf(active.game));
  const id = $props.id();
  let refused = $state.raw<Refusal | null>(null);

  function choose(kind: Way): void {
    refused = active.act({ kind });
    if (!refused) ondone();
  }
</script>

{#snippet button(way: Way, isFair = false)}
  <button
    class={['button large', { primary: isFair, problem: way === 'abandon' }]}
    aria-describedby="{id}-{way}"
    data-once
    onclick={() => choose(way)}
  >
    {t.way[way]}
  </button>
{/snippet}

<Dialog title={t.title} {onclose}>
  {#if endings}
    {const { toPlay, result, turnShort, dropsTurn, fairest } = $derived(endings)}
    {#snippet finishRound()}
      {#if toPlay}
        <div>
          {@render button('finishRound', fairest === 'finishRound')}
          <p id="{id}-finishRound">{t.toPlay({ names: listed(toPlay), count: toPlay.length })}</p>
        </div>
      {/if}
    {/snippet}
    {#if fairest === 'finishRound'}{@render finishRound()}{/if}
    <div>
      {@render button('end', fairest === 'end')}
      <p id="{id}-end">
        {t.result({ result: gameResultText(result) })}
        {#if turnShort.length > 0}
          <b class="problem">{t.short({ names: listed(turnShort), count: turnShort.length })}</b>
        {/if}
        {#if dropsTurn}{t.dropsTurn}{/if}
      </p>
    </div>
    {#if fairest === 'end'}{@render finishRound()}{/if}
    <div>
      {@render button('abandon')}
      <p id="{id}-abandon">{t.abandoned}</p>
    </div>
    <p class="muted">{t.undo}</p>
  {:else}
    <p>{refusalText({ code: 'gameOver' })}</p>
  {/if}
  {#if refused}<p class="problem" role="alert">{refusalText(refused)}</p>{/if}
</Dialog>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
  }

  p {
    text-align: center;
    text-wrap: balance;
  }

  div p {
    font-size: var(--text-label);
  }
</style>
