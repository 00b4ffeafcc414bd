<script lang="ts">
  import t from '$messages/home';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Icon from '$lib/ui/kit/controls/Icon.svelte';

  const ENTRIES = [
    ['learn', 'die'],
    ['rules', 'sheet'],
    ['referee', 'scales'],
    ['history', 'clock'],
    ['players', 'trophy'],
    ['join', 'phone'],
  ] as const;
</script>

<nav aria-label={t.more}>
  {#each ENTRIES as [screen, icon] (screen)}
    <a class="button" href={address(`/${screen}`)}><Icon name={icon} />{t.place[screen]}</a>
  {/each}
  <a class="button event" href={address('/event/new')}><Icon name="crown" />{t.event}</a>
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
    border-color: var(--line);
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
