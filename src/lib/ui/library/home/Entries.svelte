<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import History from '@lucide/svelte/icons/history';
  import Medal from '@lucide/svelte/icons/medal';
  import Scale from '@lucide/svelte/icons/scale';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Users from '@lucide/svelte/icons/users';
  import { isLoopback } from '$lib/util/hosts';
  import t from '$messages/home';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import SendApp from './SendApp.svelte';
</script>

<nav class="stack" aria-label={t.more}>
  <div class="list">
    <ListRow icon={BookOpen} title={t.place.rules} href={address('/rules')} />
    <ListRow icon={Scale} title={t.place.referee} href={address('/referee')} />
    <ListRow icon={History} title={t.place.history} href={address('/history')} />
    <ListRow icon={Medal} title={t.place.players} href={address('/players')} />
  </div>
  <div class="list">
    <ListRow icon={Smartphone} title={t.place.join} href={address('/join')} />
    <ListRow icon={Users} title={t.event} href={address('/event/new')} />
    {#if !isLoopback(location.hostname)}<SendApp />{/if}
  </div>
</nav>
