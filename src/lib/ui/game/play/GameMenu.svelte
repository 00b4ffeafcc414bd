<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Flag from '@lucide/svelte/icons/flag';
  import House from '@lucide/svelte/icons/house';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Settings from '@lucide/svelte/icons/settings';
  import Share from '@lucide/svelte/icons/share';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Tv from '@lucide/svelte/icons/tv';
  import Users from '@lucide/svelte/icons/users';
  import { rulesQuery } from '$lib/formats/links/rules-link';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/menu';
  import { updates } from '$lib/ui/app/updates/updates.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { getFeatures } from '../session/features';

  interface Props {
    active: ActiveGame;
    onopen: (dialog: 'invite' | 'share' | 'settings' | 'help' | 'end') => void;
    onclose: () => void;
  }

  const { active, onopen, onclose }: Props = $props();
  const { sharing } = getFeatures();
  const { id } = $derived(active.game);
  const rules = $derived({ ...rulesQuery(active.state.rules), game: id });
</script>

<Dialog title={t.title} {onclose}>
  {#if updates.ready}
    <button class="button primary" onclick={() => updates.apply()}>{t.update}</button>
  {/if}
  <nav class="stack" translate="yes" aria-label={t.title}>
    <div class="list">
      <ListRow icon={Pencil} title={t.correct} href={address('/sheet', { id })} />
      <ListRow icon={Users} title={t.table} href={address('/table', { id })} />
      <ListRow icon={BookOpen} title={t.ruleCard} href={address('/rules', rules)} />
    </div>
    <div class="list">
      {#if sharing}
        <ListRow icon={Smartphone} title={t.invite} onclick={() => onopen('invite')} />
      {/if}
      <ListRow icon={Tv} title={t.display} href={address('/display', { id })} target="_blank" />
      <ListRow icon={Share} title={t.share} onclick={() => onopen('share')} />
    </div>
    <div class="list">
      <ListRow icon={Settings} title={t.settings} onclick={() => onopen('settings')} />
      <ListRow icon={House} title={t.home} href={address('/')} />
      {#if active.state.up}
        <ListRow icon={Flag} title={t.end} class="problem" acts onclick={() => onopen('end')} />
      {/if}
    </div>
    <div class="list">
      <ListRow icon={ChartLine} title={t.review} href={address('/review', { id })} />
      <ListRow icon={CircleQuestionMark} title={t.help} onclick={() => onopen('help')} />
    </div>
  </nav>
</Dialog>
