<script lang="ts">
  import Diff from '@lucide/svelte/icons/diff';
  import Printer from '@lucide/svelte/icons/printer';
  import Share from '@lucide/svelte/icons/share';
  import { page } from '$app/state';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/sheet';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import RulingDialog from '../corrections/RulingDialog.svelte';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import GameRecord from './GameRecord.svelte';

  const { active }: { active: ActiveGame } = $props();
  const { id } = $derived(active.game);
  const opened = $derived(Number(page.url.searchParams.get('line') || NaN));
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
    <div class="list no-print">
      {#if mayAct}<ListRow
          icon={Diff}
          title={t.ruling.title}
          onclick={() => (ruling = true)}
        />{/if}
      <ListRow icon={Share} title={t.share} href={address('/share', { id })} />
      <ListRow icon={Printer} title={t.print} acts onclick={() => print()} />
    </div>
  </GameRecord>
  {#if ruling}<RulingDialog {active} onclose={() => (ruling = false)} />{/if}
</Page>
