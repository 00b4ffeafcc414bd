<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import History from '@lucide/svelte/icons/history';
  import Scale from '@lucide/svelte/icons/scale';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Table2 from '@lucide/svelte/icons/table-2';
  import Trophy from '@lucide/svelte/icons/trophy';
  import t from '$messages/home';
  import { address } from '$lib/ui/kit/navigation/addresses';

  const ENTRIES = [
    ['learn', Dice5],
    ['rules', Table2],
    ['referee', Scale],
    ['history', History],
    ['players', Trophy],
    ['join', Smartphone],
  ] as const;
</script>

<nav aria-label={t.more}>
  {#each ENTRIES as [screen, Icon] (screen)}
    <a class="button" href={address(`/${screen}`)}><Icon />{t.place[screen]}</a>
  {/each}
  <a class="button event" href={address('/event/new')}><Crown />{t.event}</a>
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5.75rem, 30%), 1fr));
    gap: 0.5rem;
  }

  a {
    flex-direction: column;
    justify-content: start;
    gap: 0.3rem;
    padding: 0.8rem 0.2rem 0.7rem;
    font-size: 0.875rem;
  }

  .event {
    flex-direction: row;
    grid-column: 1 / -1;
    justify-content: center;
    padding-block: 0;
  }

  a :global(svg) {
    color: var(--accent);
    font-size: 1.3rem;
  }
</style>
