<script lang="ts">
  import MissingPage from '$lib/ui/shell/MissingPage.svelte';
</script>

<MissingPage />
