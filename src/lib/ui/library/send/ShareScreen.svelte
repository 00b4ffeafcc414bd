<script lang="ts">
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/share';
  import ShareOptions from '$lib/ui/game/result/ShareOptions.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';

  const { active }: { active: ActiveGame } = $props();
</script>

<Page title={t.title} gameId={active.game.id}><ShareOptions game={active.game} /></Page>
