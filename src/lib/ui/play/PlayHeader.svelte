<script lang="ts">
  import { rulesQuery } from '$lib/formats/links/rules-link';
  import { disputedThrow } from '$lib/game/entering';
  import { rulesName } from '$lib/words/rules';
  import { stageText } from '$lib/words/stage';
  import t from '$messages/play';
  import { address } from '../common/addresses';
  import Icon from '../common/Icon.svelte';
  import LiveStatus from '../live/LiveStatus.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    isFilmed?: boolean;
    /** Without it there is no camera, as on a phone that only watches. */
    oncamera?: () => void;
    onmenu: () => void;
  }

  const { session, isFilmed, oncamera, onmenu }: Props = $props();
  const { game, state } = $derived(session);
  const { id } = $derived(game);
  const { rules } = $derived(state);
  const ruleSet = $derived(rulesQuery(rules));
  const { faces, before, room } = $derived(disputedThrow(game));
  const question = $derived({
    ...ruleSet,
    dice: faces.join(''),
    of: faces.length > 0 && faces.length < before.dice ? String(before.dice) : undefined,
    aside: before.group ? String(before.group.face).repeat(before.group.count) : undefined,
    room: room?.toString(),
  });
  const isFinal = $derived(state.final !== null && state.up !== null);
</script>

<header>
  <h1 class="grow">
    <span class={{ final: isFinal }}>{stageText(state)}</span>
    <small>
      {#if session.isShared}<LiveStatus />{:else}{rulesName(rules)}{/if}
    </small>
  </h1>
  {#if oncamera && state.up}
    <button
      class="button plain sign"
      aria-label={t.camera}
      title={t.camera}
      aria-pressed={isFilmed}
      onclick={oncamera}
    >
      <Icon name="camera" />
    </button>
  {/if}
  <a class="button plain" href={address('/referee', { ...question, game: id })}>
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
    align-items: center;
    justify-content: end;
  }

  h1 {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    font-size: var(--stage-size, min(1.05rem, 4.4vw, 20px));
    line-height: 1.15;
  }

  h1 small {
    max-width: 100%;
    color: var(--muted);
    font:
      0.72em/1.1 system-ui,
      Roboto,
      sans-serif;
  }

  .final {
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: var(--gold);
    color: var(--pip);
  }

  .button {
    flex-direction: column;
    gap: 1px;
    padding-inline: 4px;
    font-size: 15px;
  }

  /* Everyone knows these two by sight, which leaves the round room in any language. */
  .sign {
    font-size: 18px;
  }

  [aria-pressed='true'] {
    background: var(--accent);
  }

  .button small {
    font-size: min(0.7rem, 13px);
    font-weight: 500;
  }
</style>
