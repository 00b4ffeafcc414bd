<script lang="ts">
  import { page } from '$app/state';
  import { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/sheet';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import RulingDialog from '../corrections/RulingDialog.svelte';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import GameRecord from './GameRecord.svelte';

  const { active }: { active: ActiveGame } = $props();
  const { id } = $derived(active.game);
  const opened = $derived(Number(page.url.searchParams.get('line') ?? NaN));
  const mayAct = $derived(active.sharing?.mayAct ?? true);
  let ruling = $state(false);

  surviveReload(
    'sheet',
    () => ruling,
    (isOpen) => (ruling = isOpen),
  );
</script>

<Page title={t.title} gameId={id} wide={active.game.players.length > 5}>
  <GameRecord game={active.game} active={mayAct ? active : undefined} {opened}>
    <div class="row no-print">
      {#if mayAct}<button class="button" onclick={() => (ruling = true)}>
          {t.ruling.title}
        </button>{/if}
      <a class="button" href={address('/share', { id })}>{t.share}</a>
      <button class="button" onclick={() => print()}>{t.print}</button>
    </div>
  </GameRecord>
  {#if ruling}<RulingDialog {active} onclose={() => (ruling = false)} />{/if}
</Page>
