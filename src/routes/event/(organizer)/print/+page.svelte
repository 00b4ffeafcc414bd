<script lang="ts">
  import PrintScreen from '$lib/events/ui/print/PrintScreen.svelte';
</script>

<PrintScreen />
