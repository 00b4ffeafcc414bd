<script lang="ts">
  import { rulesParameter } from '$lib/formats/rules-link';
  import { replay } from '$lib/game/replay/replay';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { address } from '../common/addresses';
  import Dialog from '../common/Dialog.svelte';
  import AdviceChoice from '../setup/AdviceChoice.svelte';
  import { updates } from '../shell/updates.svelte';

  const { live, onhelp, onclose }: { live: LiveGame; onhelp: () => void; onclose: () => void } =
    $props();
  const { id } = $derived(live.game);
  const rules = $derived(rulesParameter(replay(live.game).rules));
</script>

<Dialog title="This game" {onclose}>
  <nav aria-label="This game">
    <a class="button" href={address('/sheet', { id })}>Correct a score</a>
    <a class="button" href={address('/table', { id })}>Players, seats and rules</a>
    <a class="button" href={address('/rules', { rules, game: id })}>Rule card</a>
    <a class="button" href={address('/review', { id })}>Game review</a>
    <a class="button" href={address('/share', { id })}>Share or move</a>
    <a class="button" href={address('/display', { id })} target="_blank">Table display</a>
    <button class="button" onclick={onhelp}>Help and keys</button>
    <a class="button" href={address('/')}>Home</a>
  </nav>
  <AdviceChoice
    bind:value={() => live.game.advice, (advice) => live.set({ ...live.game, advice })}
  />
  {#if updates.ready}
    <button class="button primary" onclick={() => updates.apply()}>
      Update to the new version
    </button>
  {/if}
</Dialog>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.5rem;
  }

  nav > * {
    min-height: 3.25rem;
  }
</style>
