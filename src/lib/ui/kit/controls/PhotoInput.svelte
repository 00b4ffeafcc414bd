<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';

  interface Props {
    label: string;
    /** Whether a phone goes straight to its camera, without offering its stored photos. */
    opensCamera?: boolean;
    /** Called as the phone's camera or its list of photos opens. */
    onopen?: () => void;
    onphoto: (file: File) => void;
  }

  const { label, opensCamera = false, onopen, onphoto }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen twice running.
    input.value = '';
    if (file) onphoto(file);
  }
</script>

<label class="button">
  <Camera />{label}
  <input
    type="file"
    accept="image/*"
    capture={opensCamera ? 'environment' : undefined}
    onclick={onopen}
    {onchange}
  />
</label>
