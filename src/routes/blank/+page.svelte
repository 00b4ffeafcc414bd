<script lang="ts">
  import BlankScreen from '$lib/ui/rules/BlankScreen.svelte';
</script>

<BlankScreen />
