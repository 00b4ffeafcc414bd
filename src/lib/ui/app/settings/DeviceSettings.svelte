<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import type { Snippet } from 'svelte';
  import t from '$messages/menu';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';
  import { largeText, soundsOn, voiceOn } from '$lib/ui/kit/device/preferences.svelte';
  import { canSpeak, setSounds, setVoice } from '$lib/ui/kit/device/sounds.svelte';

  /** `game` is the one to come back to from the list of languages. */
  const { game, children }: { game?: string; children?: Snippet } = $props();
</script>

<div class="list">
  <ListRow icon={Globe} title={t.language} href={address('/language', { game })} />
  <Toggle label={t.largeText} bind:on={largeText.value} />
  <Toggle label={t.sounds} bind:on={() => soundsOn.value, setSounds} />
  {#if canSpeak}<Toggle label={t.voice} bind:on={() => voiceOn.value, setVoice} />{/if}
  {@render children?.()}
</div>
