<script lang="ts">
  import MoveScreen from '$lib/ui/library/history/MoveScreen.svelte';
</script>

<MoveScreen />
