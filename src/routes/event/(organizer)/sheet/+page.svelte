<script lang="ts">
  import ReportedSheet from '$lib/ui/events/organizer/ReportedSheet.svelte';
</script>

<ReportedSheet />
