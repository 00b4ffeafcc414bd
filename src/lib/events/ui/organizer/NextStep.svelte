<script lang="ts">
  import { isLastGame } from '../../draw/draw';
  import type { Onward } from '../../changes';
  import { missingTables } from '../../results';
  import { tablesInUse, type EventGame } from '../../state';
  import t from '$messages/organizer';
  import { getHostedEvent } from '../hosted-event.svelte';

  interface Props {
    game: EventGame;
    /** How many things need attention, apart from this game's missing totals. */
    waiting: number;
    problem: string | null;
    onattention: () => void;
    ongo: (onward: Onward) => void;
  }

  const { game, waiting, problem, onattention, ongo }: Props = $props();
  const { event } = getHostedEvent();
  const count = $derived(tablesInUse(game).length);
  const missing = $derived(missingTables(event.state, game).length);
  const isLast = $derived(isLastGame(event.state));
</script>

<div class="footer no-print">
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="row">
    <div class="grow" role="status">
      {t.tablesIn({ done: count - missing, count })}
      {#if waiting > 0}
        <button class="problem" onclick={onattention}>
          {t.attention.count({ count: waiting })}
        </button>
      {/if}
    </div>
    <button
      class={['button large grow', { primary: missing + waiting === 0 }]}
      data-once
      onclick={() => ongo(isLast ? 'finish' : 'next')}
    >
      {isLast ? t.finish : t.next}
    </button>
  </div>
</div>

<style>
  .grow {
    flex-basis: 8rem;
  }

  [role='status'] {
    display: grid;
    align-content: center;
    min-height: var(--key);
    font-size: var(--text-label);
  }

  /* Its touch area reaches up over the line above. */
  [role='status'] button {
    margin-top: calc(1.3em - var(--target));
    padding-top: calc(var(--target) - 1.2em);
  }
</style>
