<script lang="ts">
  import { onMount } from 'svelte';
  import type { Intent, TableIntent } from '$lib/game/actions';
  import { newId } from '$lib/game/new-game';
  import type { Player } from '$lib/game/record/record';
  import type { Refusal } from '$lib/game/refusals';
  import type { PlayerState } from '$lib/game/replay/state';
  import { closedChanges, previewOf } from '$lib/reports/preview';
  import { playerNamed } from '$lib/reports/roster';
  import { trailItem } from '$lib/reports/trail';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { trailTitle } from '$lib/words/record';
  import { refusalText } from '$lib/words/refusals';
  import { ruleSummary, rulesName } from '$lib/words/rules';
  import t from '$messages/table';
  import { address } from '../common/addresses';
  import Dialog from '../common/Dialog.svelte';
  import Dot from '../common/Dot.svelte';
  import ChangePreview from '../corrections/ChangePreview.svelte';
  import { pastTables } from '../setup/past-tables';
  import { returnToGame } from '../shell/history-steps';
  import Page from '../shell/Page.svelte';
  import NameForm from './NameForm.svelte';
  import SeatOrder from './SeatOrder.svelte';

  const { live }: { live: LiveGame } = $props();
  const { id } = $derived(live.game);
  const { players, up, rules } = $derived(live.state);
  const closed = $derived(closedChanges(live.game));
  let dialog = $state.raw<Player | 'seats' | 'join' | null>(null);
  /** What would end the game, while the table looks at the result. */
  let ending = $state.raw<Intent | null>(null);
  let said = $state('');
  let refused = $state.raw<Refusal | null>(null);
  let roster: Player[] = [];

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

  function join(name: string): Refusal | null {
    const known = playerNamed(roster, name).id;
    return make({
      kind: 'join',
      name,
      player: players.some((player) => player.id === known) ? newId() : known,
    });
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

  onMount(async () => {
    roster = (await pastTables(id)).roster;
  });
</script>

<Page title={t.title} gameId={id}>
  <section class="card">
    <h2>{t.players}</h2>
    <ol class="stack">
      {#each players as player (player.id)}
        {const { name, away, arrival } = $derived(player)}
        <li class="row">
          <Dot colour={arrival} />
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
        <NameForm label={t.name} action={t.join} onname={join} />
      {/if}
    </Dialog>
  {:else if dialog === 'seats'}
    <Dialog title={t.seats} {onclose}>
      <SeatOrder {players} onreseat={(seats) => (refused = make({ kind: 'reseat', seats }))} />
    </Dialog>
  {:else if dialog}
    {const renamed = $derived(dialog)}
    <Dialog title={t.renameNamed({ name: renamed.name })} {onclose}>
      <NameForm
        label={t.newName}
        action={t.saveName}
        name={renamed.name}
        onname={(name) => make({ kind: 'rename', player: renamed.id, name })}
      />
    </Dialog>
  {/if}
</Page>

<style>
  .name {
    flex-basis: 4rem;
    font-weight: 600;
  }

  [role='status']:empty {
    margin-block: -0.375rem;
  }
</style>
