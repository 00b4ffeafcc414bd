<script lang="ts">
  import t from '$messages/learn';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Drawn from '$lib/ui/kit/dice/Drawn.svelte';
  import { withoutMouseFocus } from '$lib/ui/kit/input/guard-taps';
  import Keypad from '$lib/ui/game/pad/Keypad.svelte';
  import { pressKey } from '$lib/ui/game/pad/pad-keys';
  import { Pad } from '$lib/ui/game/pad/pad.svelte';
  import TurnPanel from '$lib/ui/game/pad/TurnPanel.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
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
      <a class="button large primary" href={address('/new')}>{t.newGame}</a>
      <a class="button" href={address('/rules')}>{t.whatScores}</a>
    </section>
  {:else}
    <section class="felt tabletop card" aria-label={t.practice} {@attach withoutMouseFocus}>
      <div class="coach" role="status">
        <small>{lesson.progress}</small>
        <p>
          {#key lesson.step}<span translate="yes"><Drawn text={lesson.text} /></span>{/key}
          {#if lesson.hasStrayed}<b><Drawn text={lesson.hint} /></b>{/if}
        </p>
      </div>
      <TurnPanel {pad} player={{ name: t.player }} />
      <Keypad {pad} name={t.player} prompt={lesson.prompt} />
    </section>
  {/if}
</Page>

<style>
  .felt {
    --key: clamp(44px, 11dvh - 26px, 72px);

    gap: 6px;
    margin: -0.6rem -6px;
    padding: 8px;
  }

  .coach {
    min-height: 9em;
    padding: 0.4rem 0.7rem;
    border-radius: var(--radius);
    background: var(--ivory);
    color: var(--pip);
    line-height: 1.3;
  }
</style>
