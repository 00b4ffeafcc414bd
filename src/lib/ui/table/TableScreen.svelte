<script lang="ts">
  import type { Intent, TableIntent } from '$lib/game/actions';
  import { tidyName } from '$lib/game/names';
  import type { PlayerId } from '$lib/game/record/record';
  import type { Refusal } from '$lib/game/refusals';
  import type { PlayerState } from '$lib/game/replay/state';
  import { closedChanges, previewOf } from '$lib/reports/changes/preview';
  import { trailItem } from '$lib/reports/changes/trail';
  import { playerNamed } from '$lib/reports/people/people';
  import { register } from '$lib/storage/library/people.svelte';
  import { renameEverywhere } from '$lib/storage/library/renaming';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { trailTitle } from '$lib/words/record';
  import { refusalText } from '$lib/words/refusals';
  import { ruleSummary, rulesName } from '$lib/words/rules';
  import t from '$messages/table';
  import { address } from '../common/addresses';
  import { colourOf } from '../common/colours';
  import Dialog from '../common/Dialog.svelte';
  import Dot from '../common/Dot.svelte';
  import ChangePreview from '../corrections/ChangePreview.svelte';
  import { failureText } from '../shell/failure';
  import { returnToGame } from '../shell/history-steps';
  import Page from '../shell/Page.svelte';
  import NameForm from './NameForm.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import SeatOrder from './SeatOrder.svelte';

  const { live }: { live: LiveGame } = $props();
  const { id } = $derived(live.game);
  const { players, up, rules } = $derived(live.state);
  const closed = $derived(closedChanges(live.game));
  let dialog = $state.raw<PlayerState | 'seats' | 'join' | null>(null);
  /** What would end the game, while the table looks at the result. */
  let ending = $state.raw<Intent | null>(null);
  let said = $state('');
  let refused = $state.raw<Refusal | null>(null);

  const onclose = (): null => (dialog = null);
  const backToGame = (): Promise<void> => returnToGame(id);

  function make(intent: TableIntent): Refusal | null {
    const refusal = live.act(intent);
    if (refusal) return refusal;
    dialog = null;
    refused = null;
    said = trailTitle(trailItem(live.game, live.game.entries.length - 1));
    return null;
  }

  function endsGame(intent: Intent): boolean {
    const preview = previewOf(live.game, intent);
    return preview.ok && preview.value.endsGame;
  }

  function toggleAway({ id: player, away }: PlayerState): void {
    const intent = { kind: away ? 'return' : 'leave', player } as const;
    if (endsGame(intent)) ending = intent;
    else refused = make(intent);
  }

  /** Seats whoever has this name, by the intent that it makes of them. */
  function seat(name: string, intentFor: (person: PlayerId) => TableIntent): Refusal | null {
    const player = playerNamed(register.people, name);
    const refusal = make(intentFor(player.id));
    if (!refusal) void register.welcome([player]).catch(() => undefined);
    return refusal;
  }

  function rename(
    { id: player, person, name: was }: PlayerState,
    name: string,
    isSame: boolean,
  ): Refusal | null {
    if (!isSame) return seat(name, (other) => ({ kind: 'handOver', player, person: other, name }));
    const refusal = make({ kind: 'rename', player, name });
    if (!refusal)
      renameEverywhere({ id: person, name: was }, tidyName(name)).catch(
        (error) => (said = failureText(error)),
      );
    return refusal;
  }

  function skip(): void {
    const intent: Intent = { kind: 'taps', taps: [{ kind: 'skip' }] };
    if (endsGame(intent)) {
      ending = intent;
      return;
    }
    refused = live.act(intent);
    if (!refused) void backToGame();
  }
</script>

<Page title={t.title} gameId={id}>
  <section class="card">
    <h2>{t.players}</h2>
    <ol class="stack">
      {#each players as player (player.id)}
        {const { name, away } = $derived(player)}
        <li class="row">
          <Dot colour={colourOf({ players }, player)} />
          <span class="grow name">
            <bdi>{name}</bdi>
            {#if away}<span class="muted">{t.hasLeft}</span>{/if}
          </span>
          <button
            class="button"
            aria-label={t.renameNamed({ name })}
            onclick={() => (dialog = player)}
          >
            {t.rename}
          </button>
          {#if up}
            <button
              class="button"
              aria-label={(away ? t.returnNamed : t.leaveNamed)({ name })}
              onclick={() => toggleAway(player)}
            >
              {away ? t.return : t.leave}
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    <p role="status" class={{ problem: refused }}>{refused ? refusalText(refused) : said}</p>
    {#if up}
      <div class="row">
        <button class="button" onclick={() => (dialog = 'join')}>{t.add}</button>
        <button class="button" onclick={() => (dialog = 'seats')}>{t.seats}</button>
        <button class="button" data-once onclick={skip}>
          <span class="clip">{t.skip({ name: up.name })}</span>
        </button>
      </div>
    {/if}
  </section>
  <section class="card">
    <h2>{rulesName(rules)}</h2>
    <p class="muted">{ruleSummary(rules)}</p>
    {#if closed.rules}<p>{refusalText(closed.rules)}</p>
    {:else}
      <a class="button" href={address('/editor', { id })}>{t.changeRules}</a>
    {/if}
  </section>
  {#if up}<button class="button" onclick={() => (ending = { kind: 'end' })}>{t.endNow}</button>{/if}

  {#if ending}
    <Dialog title={t.endTitle} onclose={() => (ending = null)}>
      <p>{ending.kind === 'end' ? t.aboutEnd : t.lastTurnGoes}</p>
      <ChangePreview
        {live}
        intent={ending}
        label={t.end}
        ondone={backToGame}
        onback={() => (ending = null)}
      />
    </Dialog>
  {:else if dialog === 'join'}
    <Dialog title={t.add} {onclose}>
      {#if closed.join}
        <p class="problem">{refusalText(closed.join)}</p>
      {:else}
        <p>{t.aboutJoining}</p>
        <NameForm
          label={t.name}
          action={t.join}
          onname={(name) => seat(name, (player) => ({ kind: 'join', player, name }))}
        />
      {/if}
    </Dialog>
  {:else if dialog === 'seats'}
    <Dialog title={t.seats} {onclose}>
      <SeatOrder {players} onreseat={(seats) => (refused = make({ kind: 'reseat', seats }))} />
    </Dialog>
  {:else if dialog}
    {const player = $derived(dialog)}
    <RenameDialog
      name={player.name}
      isOver={!up}
      onname={(name, isSame) => rename(player, name, isSame)}
      {onclose}
    />
  {/if}
</Page>

<style>
  li .button {
    padding-inline: 0.5rem;
    font-size: 0.9rem;
  }

  .name {
    flex-basis: 7.5rem;
    font-weight: 600;
  }

  [role='status']:empty {
    margin-block: -0.375rem;
  }
</style>
