<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Printer from '@lucide/svelte/icons/printer';
  import Tv from '@lucide/svelte/icons/tv';
  import Users from '@lucide/svelte/icons/users';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { dotted } from '$lib/words/locale';
  import { rulesName } from '$lib/words/rules';
  import words from '$messages/event';
  import t from '$messages/organizer';
  import { openGameOf } from '../../state';
  import Clock from '../Clock.svelte';
  import { progressText } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';
  import Podium from '../Podium.svelte';

  const { onopen }: { onopen: (dialog: 'people' | 'board' | 'more') => void } = $props();
  const hosted = getHostedEvent();
  const { event, connection } = hosted;
  const { id, people, settings } = $derived(event.state);
  const { minutes } = $derived(settings);
  const game = $derived(openGameOf(event.state));

  function startClock(draw: string, minutes: number): void {
    event.add({ kind: 'clock', draw, endsAt: Date.now() + minutes * 60_000 });
  }
</script>

<section class="felt card">
  <div class="row">
    <div class="grow">
      <h2>{progressText(hosted.board)}</h2>
      <p class="muted">
        {dotted([
          words.people({ count: people.size }),
          rulesName(settings.rules),
          game && (connection.isUp ? t.phonesCan : t.phonesCannot),
        ])}
      </p>
    </div>
    {#if game?.endsAt}
      <span class="clock"><Clock endsAt={game.endsAt} /></span>
    {:else if game && minutes}
      <button class="button primary" data-once onclick={() => startClock(game.draw, minutes)}>
        {t.startClock({ minutes })}
      </button>
    {/if}
    <div class="tools no-print">
      <button class="button stacked" onclick={() => onopen('people')}><Users />{t.people}</button>
      <a class="button stacked" href={address('/event/print', { id })}><Printer />{t.print}</a>
      <button class="button stacked" onclick={() => onopen('board')}><Tv />{t.board.button}</button>
      <button class="button stacked" onclick={() => onopen('more')}>
        <Ellipsis />{t.more.title}
      </button>
    </div>
  </div>
  {#if !game}<Podium board={hosted.board} />{/if}
</section>

<style>
  section {
    background-image: var(--cloth);
  }

  .row {
    gap: var(--space-3);
  }

  .grow {
    flex: 99 1 11rem;
  }

  h2,
  .clock {
    font-size: var(--text-figure);
    font-weight: 800;
  }

  .clock {
    color: var(--gold);
  }

  .primary {
    flex-grow: 1;
  }

  .tools {
    display: flex;
    flex: 1 1 19rem;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  .tools .button {
    flex: 1 1 auto;
    min-height: var(--key);
    padding-inline: var(--space-2);
    font-size: var(--text-small);
  }
</style>
