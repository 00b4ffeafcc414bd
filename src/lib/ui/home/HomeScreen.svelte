<script lang="ts">
  import { onMount } from 'svelte';
  import { counted, listed } from '$lib/rules/text';
  import type { Listing } from '$lib/storage/database/database';
  import { recentGames } from '$lib/storage/library/listings';
  import { address, gameAddress } from '../common/addresses';
  import Dice from '../common/Dice.svelte';
  import { toldOfRisk } from '../shell/preferences.svelte';
  import GameScores from './GameScores.svelte';
  import { RISK_TEXT, isAtRisk } from './risk';

  const LOOK_BACK = 30;
  const PLACES = [
    ['/referee', 'Referee', 'What is this throw worth?'],
    ['/rules', 'Rules', 'Rule cards and house rules'],
    ['/history', 'History', 'All games, and backups'],
    ['/players', 'Players', 'Wins and head to head'],
  ] as const;

  let games = $state.raw<Listing[] | null>(null);
  let warns = $state(false);
  const unfinished = $derived(games?.filter((game) => !game.over) ?? []);
  const last = $derived(games?.at(0));

  onMount(async () => {
    games = await recentGames(LOOK_BACK);
    warns = games.length > 0 && !toldOfRisk.on && (await isAtRisk());
    if (warns) toldOfRisk.on = true;
  });
</script>

<svelte:head><title>Farkle Scorekeeper</title></svelte:head>

<main>
  <div class="felt hero">
    <span class="throw" aria-hidden="true">
      <Dice faces={[1, 5, 3, 3, 3, 6]} size="min(2.6rem, 12vw)" />
    </span>
    <h1>Farkle Scorekeeper</h1>
    <p>You roll the dice. It keeps the score.</p>
  </div>
  <div class="stack content">
    {#if unfinished.length > 0}
      {const game = $derived(unfinished[0])}
      <section class="card">
        <h2>Round {game.round} · {game.rulesName}</h2>
        <GameScores {game} />
        <a class="button large primary" href={gameAddress(game.id)}>Continue game</a>
        {#if unfinished.length > 1}
          <a class="button plain" href={address('/history')}>
            {counted(unfinished.length - 1, 'other unfinished game')}
          </a>
        {/if}
      </section>
    {/if}
    <a class={['button large', { primary: unfinished.length === 0 }]} href={address('/new')}>
      New game
    </a>
    {#if last}
      <a class="button large" href={address('/new', { again: last.id })}>
        <span class="clip">Play again: {listed(last.players.map(({ name }) => name))}</span>
      </a>
    {/if}
    <nav aria-label="More">
      {#each PLACES as [path, name, about] (path)}
        <a class="card" href={address(path)}><b>{name}</b> <span class="muted">{about}</span></a>
      {/each}
    </nav>
    {#if warns}
      <section class="card">
        <h2>Keep your games safe</h2>
        <p>{RISK_TEXT}</p>
        <button class="button" onclick={() => (warns = false)}>Got it</button>
      </section>
    {/if}
  </div>
</main>

<style>
  .hero {
    padding: max(clamp(1.5rem, 7dvh, 5rem), env(safe-area-inset-top)) 1rem 3rem;
    border-radius: 0 0 50% 50% / 0 0 1.5rem 1.5rem;
    text-align: center;
  }

  .throw :global(.dice > :nth-child(odd)) {
    rotate: -9deg;
  }

  .throw :global(.dice > :nth-child(3n + 2)) {
    rotate: 11deg;
    translate: 0 -0.15em;
  }

  h1 {
    margin-top: 0.9rem;
    font-size: min(clamp(1.6rem, 7vw, 2.6rem), 12vw);
  }

  .hero p {
    color: var(--muted);
  }

  .content {
    max-width: 30rem;
    margin: 1rem auto;
    padding: 0 12px;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(9rem, 40%), 1fr));
    gap: 0.5rem;
  }

  nav a {
    gap: 0;
    padding: 0.75rem;
    text-decoration: none;
  }

  .plain {
    text-decoration: underline;
  }
</style>
