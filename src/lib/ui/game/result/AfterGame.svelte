<script lang="ts">
  import { rematchOf } from '$lib/game/new-game';
  import padWords from '$messages/pad';
  import t from '$messages/result';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Banner from '../pad/Banner.svelte';
  import type { Pad } from '../pad/pad.svelte';
  import { getFeatures } from '../session/features';
  import type { Session } from '../session/session.svelte';
  import { startRematch } from '../session/start';
  import { tableNews } from '../standings/news';

  interface Props {
    session: Session;
    pad: Pad;
    /** Whether its buttons are ignoring touches. */
    isSettling: boolean;
    onshare: () => void;
  }

  const { session, pad, isSettling: idle, onshare }: Props = $props();
  const { sharing, events } = getFeatures();
  const { game, state, reopenable } = $derived(session);
  const nextLink = $derived(events?.nextLink(game.id));
  const news = $derived(tableNews(game, state));
  const { players, starter } = $derived(rematchOf(game));
  const first = $derived(players.length > 1 && players.find(({ id }) => id === starter)?.name);
</script>

<div class="buttons">
  {#if pad.holdMessage}
    <p class="across held" role="status">{pad.holdMessage}</p>
  {:else if news?.faces && !pad.revisited}
    <div class="across row">
      <Banner {...news} />
      {#if reopenable}
        <button class="button plain" onclick={() => pad.revisitLastTurn()}>
          {padWords.changeTurn}
        </button>
      {/if}
    </div>
  {/if}
  <a class={['button', { idle }]} href={address('/review', { id: game.id })}>{t.review}</a>
  <button class={['button', { idle }]} onclick={onshare}>{t.picture}</button>
  <a class={['button', { idle }]} href={address('/new', { again: game.id })}>{t.newGame}</a>
  {#if nextLink}
    <a class={['button large across', idle ? 'idle' : 'primary']} href={nextLink.href}>
      {nextLink.label}
    </a>
  {:else}
    <button
      class={['button large stacked across', idle || pad.isHeld ? 'idle' : 'primary']}
      data-once
      onclick={() => startRematch(game, sharing)}
    >
      {sharing?.awaitsRematch(game.id) ? t.rematchAsked : t.rematch}
      {#if first}<small class="clip">{t.samePlayers({ name: first })}</small>{/if}
    </button>
  {/if}
</div>

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--gap);
  }

  .buttons > .button {
    min-height: var(--key);
    padding-inline: var(--space-1);
  }

  .across {
    grid-column: 1 / -1;
  }

  .row {
    flex-wrap: nowrap;
    justify-content: space-between;
    padding-left: var(--space-2);
  }

  small {
    max-width: 100%;
  }

  .held {
    color: var(--gold);
    font-size: var(--text-small);
    text-align: center;
  }
</style>
