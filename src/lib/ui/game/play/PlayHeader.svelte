<script lang="ts">
  import { rulesQuery } from '$lib/formats/links/rules-link';
  import { disputedThrow } from '$lib/game/disputed-throw';
  import { roundText, stageText } from '$lib/words/stage';
  import t from '$messages/play';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Icon from '$lib/ui/kit/controls/Icon.svelte';
  import { disputeQuery } from '$lib/formats/links/throw-query';
  import { getFeatures } from '../session/features';
  import type { Session } from '../session/session.svelte';

  interface Props {
    session: Session;
    isFilmed?: boolean;
    /** Without it there is no camera, as on a phone that only watches. */
    oncamera?: () => void;
    onmenu: () => void;
  }

  const { session, isFilmed, oncamera, onmenu }: Props = $props();
  const { sharing } = getFeatures();
  const { game, state } = $derived(session);
  const { id } = $derived(game);
  const { rules } = $derived(state);
  const dispute = $derived({
    ...rulesQuery(rules),
    ...disputeQuery(disputedThrow(game)),
    game: id,
  });
  const isFinal = $derived(state.final !== null && state.up !== null);
</script>

<header>
  <h1 class="grow">
    <span class={{ final: isFinal }}>{stageText(state)}</span>
    {#if sharing && session.isShared}<small>
        <sharing.Status />
      </small>{:else if isFinal && state.round === rules.rounds}<small>
        {roundText(state)}
      </small>{/if}
  </h1>
  {#if oncamera && state.up}
    <button class="button plain" aria-pressed={isFilmed} onclick={oncamera}>
      <Icon name="camera" /><small>{t.camera}</small>
    </button>
  {/if}
  <a class="button plain" href={address('/referee', dispute)}>
    <Icon name="scales" /><small>{t.referee}</small>
  </a>
  <a class="button plain" href={address('/sheet', { id })} aria-label={t.scoresheet}>
    <Icon name="sheet" /><small>{t.sheet}</small>
  </a>
  <button class="button plain sign" aria-label={t.menu} title={t.menu} onclick={onmenu}>
    <Icon name="menu" />
  </button>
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
    min-width: min-content;
    justify-items: start;
    font-size: var(--stage-size, max(var(--caption), min(1.05rem, 4.4vw, 20px)));
    line-height: 1.15;
  }

  h1 small {
    max-width: 100%;
    color: var(--muted);
    font:
      max(var(--caption), 0.72em) / 1.1 system-ui,
      Roboto,
      sans-serif;
  }

  .final {
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: var(--gold);
    color: var(--pip);
    animation: glow 0.5s 2;
  }

  @keyframes glow {
    50% {
      scale: 1.08;
    }
  }

  .button {
    flex-direction: column;
    gap: 1px;
    padding-inline: 4px;
    font-size: 15px;
  }

  /* Everyone knows the menu by sight, which leaves the round room in any language. */
  .sign {
    font-size: 18px;
  }

  .button[aria-pressed='true'] {
    background: var(--accent);
  }

  .button small {
    font-size: max(var(--least-text), var(--caption) - 1px);
    font-weight: 500;
  }
</style>
