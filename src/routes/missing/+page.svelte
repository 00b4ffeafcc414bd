<script lang="ts">
  import t from '$messages/shell';
  import DeadEnd from '$lib/ui/kit/page/DeadEnd.svelte';
</script>

<DeadEnd {...t.missingPage} />
