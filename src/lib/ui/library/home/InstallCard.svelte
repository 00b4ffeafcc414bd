<script lang="ts">
  import t from '$messages/home';
  import { install } from '$lib/ui/app/updates/install.svelte';
  import { askedToInstall } from '$lib/ui/kit/device/preferences.svelte';

  function answer(installs: boolean): void {
    askedToInstall.value = true;
    if (installs) install.ask();
  }
</script>

{#if install.isOffered && !askedToInstall.value}
  <section class="card">
    <p>{t.install.text}</p>
    <div class="row">
      <button class="button grow" onclick={() => answer(true)}>{t.install.yes}</button>
      <button class="button grow" onclick={() => answer(false)}>{t.install.no}</button>
    </div>
  </section>
{/if}
