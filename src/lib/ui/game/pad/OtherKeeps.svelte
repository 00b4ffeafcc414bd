<script lang="ts">
  import { facesText, keepLabel } from '$lib/words/scoring';
  import t from '$messages/pad';
  import KeepRow from './KeepRow.svelte';
  import type { Pad } from './pad.svelte';

  const { pad }: { pad: Pad } = $props();
  const choices = $derived(
    pad.source.otherKeeps.map(({ keep, thrown, tap }) => ({
      keep,
      label: t.instead({ keep: keepLabel(keep), thrown: facesText(thrown) }),
      choose: () => pad.tap(tap),
    })),
  );
</script>

<KeepRow label={t.reallyKept} {choices} />
