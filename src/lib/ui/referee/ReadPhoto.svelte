<script lang="ts">
  import type { Face } from '$lib/scoring/dice';
  import t from '$messages/referee';
  import { cameraFailureText } from '../shell/on-demand';
  import PhotoInput from './PhotoInput.svelte';

  interface Props {
    /** The photo that is being read or shown. */
    photo: File | null;
    /** How many dice a throw can have. */
    most: number;
    onfaces: (faces: Face[]) => void;
  }

  let { photo = $bindable(), most, onfaces }: Props = $props();
  let camera = $state.raw<typeof import('../camera/camera') | null>(null);
  let failure = $state('');

  async function onphoto(file: File): Promise<void> {
    photo = file;
    camera = await import('../camera/camera').catch(() => null);
    failure = camera ? '' : await cameraFailureText();
  }
</script>

<PhotoInput label={t.photo.read} {onphoto} />
{#if camera}
  <camera.PhotoResult {photo} {most} {onfaces} />
{:else if failure}
  <p class="problem" role="alert">{failure}</p>
  <button class="button" onclick={() => location.reload()}>{t.photo.reload}</button>
{/if}
