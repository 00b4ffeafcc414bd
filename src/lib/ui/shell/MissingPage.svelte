<script lang="ts">
  import DeadEnd from './DeadEnd.svelte';
</script>

<DeadEnd
  title="Page not found"
  heading="There is no page at this address"
  text="The link may be mistyped or cut short. Your games are not affected."
/>
