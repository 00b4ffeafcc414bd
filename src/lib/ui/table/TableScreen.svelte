<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { checkRulesOpen, makeChange } from '$lib/game/changes';
  import { enterTap } from '$lib/game/entering';
  import { newId } from '$lib/game/new-game';
  import type { Change, Player } from '$lib/game/record/record';
  import { refusalText } from '$lib/game/refusal-text';
  import type { Refusal } from '$lib/game/refusals';
  import { replay } from '$lib/game/replay/replay';
  import { returnOf } from '$lib/game/reversal';
  import { playerNamed } from '$lib/reports/roster';
  import { describeEntry } from '$lib/reports/trail';
  import { accept } from '$lib/rules/result';
  import { ruleSummary } from '$lib/rules/wording';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { address, gameAddress } from '../common/addresses';
  import Badge from '../common/Badge.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { knownPlayers } from '../setup/known-players';
  import ChangePreview from '../sheet/ChangePreview.svelte';
  import Page from '../shell/Page.svelte';
  import NameForm from './NameForm.svelte';
  import SeatOrder from './SeatOrder.svelte';

  const { live }: { live: LiveGame } = $props();
  const { id } = $derived(live.game);
  const { players, up, rules } = $derived(replay(live.game));
  const rulesClosed = $derived(checkRulesOpen(live.game));
  let dialog = $state.raw<Player | 'seats' | 'join' | 'end' | null>(null);
  let said = $state('');
  let refused = $state.raw<Refusal | null>(null);
  let roster: Player[] = [];
  let skipped = false;

  const onclose = (): null => (dialog = null);
  const backToGame = (): Promise<void> => goto(gameAddress(id));

  function make(change: Change): Refusal | null {
    const refusal = live.apply(makeChange(live.game, change, Date.now()));
    if (!refusal)
      [dialog, refused, said] = [
        null,
        null,
        `${describeEntry(live.game, live.game.entries.length - 1).title}.`,
      ];
    return refusal;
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
    if (skipped) return;
    refused = live.apply(enterTap(live.game, 'S', Date.now()));
    skipped = !refused;
    if (skipped) void backToGame();
  }

  onMount(async () => {
    roster = await knownPlayers();
  });
</script>

<Page title="The table" gameId={id}>
  <section class="card">
    <h2>Players</h2>
    <ol class="stack">
      {#each players as player, seat (player.id)}
        {const { name, away, arrival } = $derived(player)}
        <li class="row">
          <Badge {arrival} text={seat + 1} />
          <span class="grow name">
            <bdi>{name}</bdi>
            {#if away}<span class="muted">has left</span>{/if}
          </span>
          <button class="button" aria-label="Rename {name}" onclick={() => (dialog = player)}>
            Rename
          </button>
          {#if up}
            {const verb = $derived(away ? 'Return' : 'Leave')}
            <button
              class="button"
              aria-label="{verb}: {name}"
              onclick={() =>
                (refused = make(
                  away ? returnOf(live.game, player.id) : { kind: 'leave', player: player.id },
                ))}
            >
              {verb}
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    <p role="status" class={{ problem: refused }}>{refused ? refusalText(refused) : said}</p>
    {#if up}
      <div class="row">
        <button class="button" onclick={() => (dialog = 'join')}>Add a player</button>
        <button class="button" onclick={() => (dialog = 'seats')}>Change seats</button>
        <button class="button" onclick={skip}>
          <span class="clip">Skip {up.name}’s turn</span>
        </button>
      </div>
    {/if}
  </section>
  <section class="card">
    <h2>{rules.name}</h2>
    <p class="muted">{ruleSummary(rules)}</p>
    {#if rulesClosed}
      <p>{refusalText(rulesClosed)}.</p>
    {:else}
      <a class="button" href={address('/editor', { id })}>Change the rules from here on</a>
    {/if}
  </section>
  {#if up}<button class="button" onclick={() => (dialog = 'end')}>End the game now</button>{/if}

  {#if dialog === 'join'}
    <Dialog title="Add a player" {onclose}>
      <p>They start from 0, and play last in this round.</p>
      <NameForm label="Name" action="Join the game" onname={join} />
    </Dialog>
  {:else if dialog === 'seats'}
    <Dialog title="Change seats" {onclose}>
      <SeatOrder {players} onreseat={(seats) => (refused = make({ kind: 'reseat', seats }))} />
    </Dialog>
  {:else if dialog === 'end'}
    <Dialog title="End the game now?" {onclose}>
      <p>The highest total wins. Undo reopens the game.</p>
      <ChangePreview
        {live}
        change={accept({ kind: 'end' })}
        action="End the game"
        ondone={backToGame}
        onback={onclose}
      />
    </Dialog>
  {:else if dialog}
    {const renamed = $derived(dialog)}
    <Dialog title="Rename {renamed.name}" {onclose}>
      <NameForm
        label="New name"
        action="Save name"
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
