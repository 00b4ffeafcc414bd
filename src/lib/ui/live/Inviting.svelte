<script lang="ts">
  import type { LiveGame } from '$lib/storage/play/live-game.svelte';
  import t from '$messages/menu';
  import Dialog from '../common/Dialog.svelte';
  import { sharing } from './sharing.svelte';

  /** Loads what sharing needs, which no other table pays for. */
  const { live, onclose }: { live: LiveGame; onclose: () => void } = $props();
</script>

{#await Promise.all([sharing.load(), import('./InviteDialog.svelte')])}
  <Dialog title={t.invite} {onclose}><p role="status">{t.loading}</p></Dialog>
{:then [rooms, { default: InviteDialog }]}
  <InviteDialog {rooms} {live} {onclose} />
{/await}
