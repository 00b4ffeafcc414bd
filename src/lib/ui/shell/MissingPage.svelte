<script lang="ts">
  import t from '$messages/shell';
  import DeadEnd from './DeadEnd.svelte';
</script>

<DeadEnd {...t.missingPage} />
