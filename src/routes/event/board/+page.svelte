<script lang="ts">
  import BoardScreen from '$lib/ui/events/board/BoardScreen.svelte';
</script>

<BoardScreen />
