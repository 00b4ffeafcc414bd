<script lang="ts">
  import type { Face } from '$lib/scoring/dice';
  import type { Result } from '$lib/util/result';
  import t from '$messages/referee';
  import { getFeatures, type CameraParts } from '$lib/ui/game/session/features';
  import PhotoInput from '$lib/ui/kit/controls/PhotoInput.svelte';

  interface Props {
    /** The photo that is being read or shown. */
    photo: File | null;
    /** How many dice a throw can have. */
    most: number;
    onfaces: (faces: Face[]) => void;
  }

  let { photo = $bindable(), most, onfaces }: Props = $props();
  const { camera } = getFeatures();
  let loaded = $state.raw<Result<CameraParts, string>>();

  async function onphoto(file: File): Promise<void> {
    photo = file;
    loaded = await camera?.load();
  }
</script>

{#if camera}<PhotoInput label={t.photo.read} {onphoto} />{/if}
{#if loaded?.ok}
  <loaded.value.PhotoResult {photo} {most} {onfaces} />
{:else if loaded}
  <p class="problem" role="alert">{loaded.refusal}</p>
  <button class="button" onclick={() => location.reload()}>{t.photo.reload}</button>
{/if}
