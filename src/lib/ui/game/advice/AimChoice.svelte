<script lang="ts">
  import { hasRaceChances } from '$lib/advice/coverage';
  import { AIMS } from '$lib/advice/question';
  import type { Rules } from '$lib/rules/rules';
  import t from '$messages/aim';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';
  import { adviceAim, chancesOn } from '$lib/ui/kit/device/preferences.svelte';

  const OPTIONS = AIMS.map((aim) => [aim, t.aim[aim]] as const);

  const { rules }: { rules: Rules } = $props();
</script>

{#if hasRaceChances(rules)}
  <Choice legend={t.legend} options={OPTIONS} bind:value={adviceAim.value} />
  <Toggle label={t.chances} bind:on={chancesOn.value} />
{:else}
  <p class="muted">{t.pointsOnly}</p>
{/if}
