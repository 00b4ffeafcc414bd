<script lang="ts">
  import BoardScreen from '$lib/events/ui/board/BoardScreen.svelte';
</script>

<BoardScreen />
