<script lang="ts">
  import { rulesParameter } from '$lib/formats/rules-link';
  import { disputedThrow } from '$lib/game/entering';
  import { stageText } from '$lib/game/wording';
  import { address } from '../common/addresses';
  import Icon from '../common/Icon.svelte';
  import { Session } from './session.svelte';

  const { session, onmenu }: { session: Session; onmenu: () => void } = $props();
  const { game, state } = $derived(session);
  const rules = $derived(rulesParameter(state.rules));
  const isFinal = $derived(state.final !== null && state.up !== null);
</script>

<header>
  <h1 class="grow">
    <span class={{ final: isFinal }}>{stageText(state)}</span>
    <small class="clip">{state.rules.name}</small>
  </h1>
  <a
    class="button plain"
    href={address('/referee', { rules, dice: disputedThrow(game).join(''), game: game.id })}
  >
    <Icon name="scales" /><small>Referee</small>
  </a>
  <a class="button plain" href={address('/sheet', { id: game.id })} aria-label="Scoresheet">
    <Icon name="sheet" /><small>Sheet</small>
  </a>
  <button class="button plain" onclick={onmenu}><Icon name="menu" /><small>Menu</small></button>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
  }

  h1 {
    display: grid;
    min-width: 6rem;
    justify-items: start;
    font-size: 1.05rem;
    line-height: 1.15;
  }

  h1 small {
    max-width: 100%;
    color: var(--muted);
    font:
      0.75rem system-ui,
      Roboto,
      sans-serif;
  }

  .final {
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--gold);
    color: var(--pip);
  }

  .button {
    flex-direction: column;
    gap: 1px;
    font-size: 0.95rem;
  }

  .button small {
    font-size: 0.68rem;
    font-weight: 500;
  }
</style>
