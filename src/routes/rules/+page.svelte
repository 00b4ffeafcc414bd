<script lang="ts">
  import RulesScreen from '$lib/ui/rules/card/RulesScreen.svelte';
</script>

<RulesScreen />
