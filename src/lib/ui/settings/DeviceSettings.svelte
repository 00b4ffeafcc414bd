<script lang="ts">
  import t from '$messages/menu';
  import { address } from '../common/addresses';
  import Icon from '../common/Icon.svelte';
  import Toggle from '../common/Toggle.svelte';
  import { largeText, soundsOn, voiceOn } from '../device/preferences.svelte';
  import { canSpeak, setSounds, setVoice } from '$lib/ui/device/sounds.svelte';

  /** `game` is the one to come back to from the list of languages. */
  const { game }: { game?: string } = $props();
</script>

<a class="button" href={address('/language', { game })}><Icon name="globe" />{t.language}</a>
<div>
  <Toggle label={t.largeText} bind:on={largeText.value} />
  <Toggle label={t.sounds} bind:on={() => soundsOn.value, setSounds} />
  {#if canSpeak}<Toggle label={t.voice} bind:on={() => voiceOn.value, setVoice} />{/if}
</div>
