<script lang="ts">
  import JoinScreen from '$lib/sharing/ui/JoinScreen.svelte';
</script>

<JoinScreen />
