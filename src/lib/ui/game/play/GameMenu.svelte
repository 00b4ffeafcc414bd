<script lang="ts">
  import { rulesQuery } from '$lib/formats/links/rules-link';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/menu';
  import AdviceChoice from '../advice/AdviceChoice.svelte';
  import AimChoice from '../advice/AimChoice.svelte';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import { updates } from '$lib/ui/app/updates/updates.svelte';
  import DeviceSettings from '$lib/ui/app/settings/DeviceSettings.svelte';

  interface Props {
    active: ActiveGame;
    onhelp: () => void;
    oninvite?: () => void;
    onend: () => void;
    onclose: () => void;
  }

  const { active, onhelp, oninvite, onend, onclose }: Props = $props();
  const { id } = $derived(active.game);
</script>

<Dialog title={t.title} {onclose}>
  <nav class="choices" translate="yes" aria-label={t.title}>
    <a class="button" href={address('/sheet', { id })}>{t.correct}</a>
    <a class="button" href={address('/table', { id })}>{t.table}</a>
    <a class="button" href={address('/rules', { ...rulesQuery(active.state.rules), game: id })}>
      {t.ruleCard}
    </a>
    {#if oninvite}<button class="button" onclick={oninvite}>{t.invite}</button>{/if}
    <a class="button" href={address('/share', { id })}>{t.share}</a>
    {#if active.state.up}<button class="button" onclick={onend}>{t.end}</button>{/if}
    <a class="button" href={address('/')}>{t.home}</a>
  </nav>
  <div>
    <details name="menu">
      <summary translate="yes">{t.settings}</summary>
      <div class="stack">
        <DeviceSettings game={id} />
        <AdviceChoice
          bind:value={() => active.game.advice, (advice) => active.act({ kind: 'advice', advice })}
        />
        {#if active.game.advice !== 'off'}<AimChoice rules={active.state.rules} />{/if}
      </div>
    </details>
    <details name="menu" translate="yes">
      <summary>{t.more}</summary>
      <div class="choices">
        <a class="button" href={address('/review', { id })}>{t.review}</a>
        <a class="button" href={address('/display', { id })} target="_blank">{t.display}</a>
        <button class="button" onclick={onhelp}>{t.help}</button>
      </div>
    </details>
  </div>
  {#if updates.ready}
    <button class="button primary" onclick={() => updates.apply()}>{t.update}</button>
  {/if}
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8.5rem, 40%), 1fr));
    gap: 0.4rem;
  }

  .choices .button {
    padding: 0.3rem 0.5rem;
  }
</style>
