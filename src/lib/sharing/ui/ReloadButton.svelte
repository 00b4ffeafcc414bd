<script lang="ts">
  import t from '$messages/invite';

  /** A plain reload would get the stored page again, whose security policy forbids the new relay. */
  async function reloadFromSite(): Promise<void> {
    // The fresh page registers the service worker again. Plain http has none.
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.unregister();
    location.reload();
  }
</script>

<button type="button" class="button primary" onclick={reloadFromSite}>{t.reload}</button>
