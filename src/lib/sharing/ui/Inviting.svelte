<script lang="ts">
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/menu';
  import missing from '$messages/missingPart';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';
  import { sharing } from './sharing.svelte';

  /** Loads what sharing needs, which no other table pays for. */
  const { active, onclose }: { active: ActiveGame; onclose: () => void } = $props();
</script>

<OnDemand
  load={() => Promise.all([sharing.load(), import('./InviteDialog.svelte')])}
  failure={missing.invite}
>
  {#snippet placeholder(status)}
    <Dialog title={t.invite} {onclose}>{@render status()}</Dialog>
  {/snippet}
  {#snippet children([rooms, { default: InviteDialog }])}
    <InviteDialog {rooms} {active} {onclose} />
  {/snippet}
</OnDemand>
