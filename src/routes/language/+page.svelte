<script lang="ts">
  import LanguageScreen from '$lib/ui/app/language/LanguageScreen.svelte';
</script>

<LanguageScreen />
