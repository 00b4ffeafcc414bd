<script lang="ts">
  import t from '$messages/shell';
  import DeadEnd from '$lib/ui/shell/DeadEnd.svelte';
</script>

<DeadEnd {...t.missingPage} />
