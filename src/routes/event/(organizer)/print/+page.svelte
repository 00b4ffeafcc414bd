<script lang="ts">
  import PrintScreen from '$lib/ui/events/print/PrintScreen.svelte';
</script>

<PrintScreen />
