<script lang="ts">
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/menu';
  import DeviceSettings from '$lib/ui/app/settings/DeviceSettings.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import AdviceChoice from '../advice/AdviceChoice.svelte';
  import AimChoice from '../advice/AimChoice.svelte';

  const { active, onclose }: { active: ActiveGame; onclose: () => void } = $props();
</script>

<Dialog title={t.settings} {onclose}>
  <DeviceSettings game={active.game.id} />
  <div class="card">
    <AdviceChoice
      bind:value={() => active.game.advice, (advice) => active.act({ kind: 'advice', advice })}
    />
    {#if active.game.advice !== 'off'}<AimChoice rules={active.state.rules} />{/if}
  </div>
</Dialog>
