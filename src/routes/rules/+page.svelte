<script lang="ts">
  import RulesScreen from '$lib/ui/rules/RulesScreen.svelte';
</script>

<RulesScreen />
