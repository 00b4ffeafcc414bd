<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import { goto } from '$app/navigation';
  import t from '$messages/history';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import { isHomeScreenApp } from '$lib/ui/kit/device/home-screen';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';

  /** The screens that a link from another phone leads to. */
  const SENT = [
    '/shared',
    '/rules',
    '/referee',
    '/new',
    '/join',
    '/event/table',
    '/event/board',
    '/event/result',
  ] as const;

  let pasted = $state('');
  let problem = $state<string | null>(null);

  // Whichever address the sender's copy of the app has, it is this copy that opens the link.
  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const [, found, rest = ''] =
      /https?:\/\/[^\s?#]*?((?:\/event)?\/\w+)(?:\/|\.html)?([?#][^]*)/.exec(pasted) ?? [];
    const path = SENT.find((each) => each === found) ?? SENT.find((each) => found?.endsWith(each));
    problem = path ? null : t.link.notOurs;
    if (path) void goto(address(path) + (path === '/shared' ? rest : rest.split(/\s/)[0]).trim());
  }
</script>

<Fold icon={Link} title={t.link.title} open={isHomeScreenApp()}>
  <form {onsubmit}>
    <Field
      label={t.link.label}
      hideLabel
      placeholder={t.link.label}
      autocapitalize="off"
      bind:value={pasted}
      {problem}
    />
    <button class="button">{t.link.open}</button>
  </form>
</Fold>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.5rem;
  }
</style>
