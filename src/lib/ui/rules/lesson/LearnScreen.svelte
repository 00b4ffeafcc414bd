<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import t from '$messages/learn';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Drawn from '$lib/ui/kit/dice/Drawn.svelte';
  import { withoutMouseFocus } from '$lib/ui/kit/input/guard-taps';
  import Keypad from '$lib/ui/game/pad/Keypad.svelte';
  import { pressKey } from '$lib/ui/game/pad/pad-keys';
  import { Pad } from '$lib/ui/game/pad/pad.svelte';
  import TurnPanel from '$lib/ui/game/pad/TurnPanel.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import { Lesson } from './lesson.svelte';

  const lesson = new Lesson();
  const pad = new Pad(lesson);
</script>

<svelte:window onkeydown={(event) => lesson.isDone || pressKey(pad, event)} />

<Page title={t.title}>
  {#if lesson.isDone}
    <section class="card" translate="yes">
      <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{t.done.title}</h2>
      <p>{t.done.farkle}</p>
      <p>{t.done.winning}</p>
      <p>{t.done.quicker}</p>
    </section>
    <div class="list">
      <ListRow icon={BookOpen} title={t.whatScores} href={address('/rules')} />
    </div>
    <div class="footer"><a class="button large primary" href={address('/new')}>{t.newGame}</a></div>
  {:else}
    <div class="coach" role="status">
      <small class="muted">{lesson.progress}</small>
      <p>
        {#key lesson.step}<span translate="yes"><Drawn text={lesson.text} /></span>{/key}
        {#if lesson.hasStrayed}<b><Drawn text={lesson.hint} /></b>{/if}
      </p>
    </div>
    <section class="felt tabletop card" aria-label={t.practice} {@attach withoutMouseFocus}>
      <TurnPanel {pad} player={{ name: t.player }} />
      <Keypad {pad} name={t.player} prompt={lesson.prompt} />
    </section>
  {/if}
</Page>

<style>
  /* The pad lies at the foot of the screen, so it stays put whatever the lesson says. */
  .felt {
    --key: clamp(44px, 8dvh, 60px);

    gap: var(--space-2);
    margin: auto calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
    padding: var(--space-2) var(--space-2) var(--space-3);
  }

  .coach {
    min-height: 8em;
  }

  @media (min-height: 41em) {
    .coach {
      font-size: var(--text-lead);
    }
  }
</style>
