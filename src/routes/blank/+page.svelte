<script lang="ts">
  import BlankScreen from '$lib/ui/rules/card/BlankScreen.svelte';
</script>

<BlankScreen />
