<script lang="ts" module>
  /** One tap tries every part that failed, since they fail together. */
  const retries = new EventTarget();
</script>

<script lang="ts" generics="Part">
  import { onMount, type Snippet } from 'svelte';
  import t from '$messages/shell';
  import { updates } from '../updates/updates.svelte';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import { hostAnswers } from './host-answers';

  /** A part of the app that is fetched only when it is needed, and so may not come. */
  interface Props {
    load: () => Promise<Part>;
    /** What to say if it does not. */
    failure: string;
    children?: Snippet<[Part]>;
    /** Stands in for the part until it has come, around whatever there is to say. */
    placeholder?: Snippet<[Snippet]>;
  }

  const { load, failure, children, placeholder }: Props = $props();
  let loaded = $state.raw<{ part: Part } | null>(null);
  let hasFailed = $state(false);

  async function attempt(): Promise<void> {
    hasFailed = false;
    try {
      loaded = { part: await load() };
    } catch {
      hasFailed = true;
    }
  }

  function attemptIfFailed(): void {
    if (hasFailed) void attempt();
  }

  async function retry(): Promise<void> {
    const attempting = attempt();
    retries.dispatchEvent(new Event('retry'));
    await attempting;
    // Some browsers remember a failed import until the page is loaded again. Offline, that would lose the page.
    if (hasFailed && (await hostAnswers())) updates.reload();
  }

  onMount(() => {
    void attempt();
    retries.addEventListener('retry', attemptIfFailed);
    return () => retries.removeEventListener('retry', attemptIfFailed);
  });
</script>

<svelte:window ononline={attemptIfFailed} />

{#snippet status()}
  {#if hasFailed}
    <Notice text={failure}><button class="button" onclick={retry}>{t.tryAgain}</button></Notice>
  {:else if placeholder}
    <p role="status">{t.loading}</p>
  {/if}
{/snippet}

{#if loaded}
  {@render children?.(loaded.part)}
{:else if placeholder}
  {@render placeholder(status)}
{:else}
  {@render status()}
{/if}
