<script lang="ts">
  import { onMount } from 'svelte';
  import t from '$messages/safety';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { toldOfRisk } from '$lib/ui/kit/device/preferences.svelte';
  import { isAtRisk, riskText } from './risk';

  let warns = $state(false);

  onMount(async () => {
    warns = await isAtRisk();
    if (warns) toldOfRisk.value = true;
  });
</script>

{#if warns}
  <section class="card">
    <h2>{t.keepSafe}</h2>
    <p>{riskText()}</p>
    <a class="button" href={address('/move')}>{t.toBackups}</a>
    <button class="button" onclick={() => (warns = false)}>{t.gotIt}</button>
  </section>
{/if}
