<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import t from '$messages/setup';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import type { SetupForm } from './form.svelte';
  import RollOff from './RollOff.svelte';

  const { form }: { form: SetupForm } = $props();
</script>

{#if form.seats.length > 1}
  <Choice
    legend={form.paper.isOn ? t.whoStarted : t.whoStarts}
    hideLegend
    options={form.seats.map((seat) => [seat, form.label(seat)] as const)}
    bind:value={() => form.starter, (seat) => (form.starter = seat)}
  />
  {#if form.dice}
    <RollOff {form} />
  {:else if !form.paper.isOn}
    <div class="list">
      <ListRow icon={Dices} title={t.rollOff} onclick={() => (form.dice = [])} />
    </div>
  {/if}
{:else}
  <p>{t.needsTwo}</p>
{/if}
