<script lang="ts">
  import ReportedSheet from '$lib/events/ui/organizer/ReportedSheet.svelte';
</script>

<ReportedSheet />
