<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Flag from '@lucide/svelte/icons/flag';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Intent, TableIntent } from '$lib/game/actions';
  import { tidyName } from '$lib/game/names';
  import type { Player } from '$lib/game/record/record';
  import type { Refusal } from '$lib/game/refusals';
  import { everyoneAt, type PlayerState } from '$lib/game/replay/state';
  import { closedChanges, previewOf } from '$lib/reports/changes/preview';
  import { trailItem } from '$lib/reports/changes/trail';
  import { personOf, playerNamed } from '$lib/reports/people/people';
  import { register } from '$lib/storage/library/people.svelte';
  import { renameEverywhere } from '$lib/storage/library/renaming';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { trailTitle } from '$lib/words/record';
  import { refusalText } from '$lib/words/refusals';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/table';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import ChangePreview from '../corrections/ChangePreview.svelte';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import { failureText } from '$lib/ui/kit/page/failure';
  import { returnToGame } from '$lib/ui/kit/navigation/history-steps';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import RowText from '$lib/ui/kit/controls/RowText.svelte';
  import EndDialog from './EndDialog.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import { joining, removing, replacing } from './seating';
  import SeatOrder from './SeatOrder.svelte';
  import SideList from './SideList.svelte';

  const { active }: { active: ActiveGame } = $props();
  const { id } = $derived(active.game);
  const { players, up, rules } = $derived(active.state);
  const closed = $derived(closedChanges(active.game));
  let dialog = $state.raw<{ side: PlayerState; member: Player } | 'seats' | 'join' | 'end' | null>(
    null,
  );
  /** What would end the game, while the table looks at the result. */
  let ending = $state.raw<Intent | null>(null);
  /** Taking a member out in the middle of their turn, while the table is asked about their dice. */
  let removal = $state.raw<{ intent: Intent; member: Player } | null>(null);
  let said = $state('');
  let refused = $state.raw<Refusal | null>(null);

  surviveReload(
    'table',
    () => dialog,
    (open) => (dialog = open),
  );

  const onclose = (): null => (dialog = null);
  const backToGame = (): Promise<void> => returnToGame(id);

  function make(intent: TableIntent): Refusal | null {
    const refusal = active.act(intent);
    if (refusal) return refusal;
    dialog = null;
    refused = null;
    said = trailTitle(trailItem(active.game, active.game.entries.length - 1));
    return null;
  }

  function endsGame(intent: Intent): boolean {
    const preview = previewOf(active.game, intent);
    return preview.ok && preview.value.endsGame;
  }

  function toggleAway({ id: player, away }: PlayerState): void {
    const intent = { kind: away ? 'return' : 'leave', player } as const;
    if (endsGame(intent)) ending = intent;
    else refused = make(intent);
  }

  function remove(side: PlayerState, member: Player): void {
    const intent = removing(side, member);
    const preview = previewOf(active.game, intent);
    if (preview.ok && preview.value.handsOver) removal = { intent, member };
    else refused = make(intent);
  }

  /** Seats whoever has this name, by the intent that it makes of them. */
  function seat(
    name: string,
    intentFor: (player: Player) => TableIntent,
    knownAs?: Player,
  ): Refusal | null {
    const player = knownAs
      ? { id: knownAs.id, name: tidyName(name) }
      : playerNamed(register.people, name);
    // Somebody may sit here under a name that has since been merged into this person.
    const alias = everyoneAt(active.state).find(
      (each) => personOf(register.people, each).id === player.id,
    );
    const refusal = make(intentFor({ ...player, id: alias?.id ?? player.id }));
    if (!refusal) void register.welcome([player]).catch(() => undefined);
    return refusal;
  }

  function rename(side: PlayerState, member: Player, typed: string, twin?: Player): Refusal | null {
    const name = tidyName(typed);
    const refusal = make(replacing(side, member, { id: member.id, name }));
    if (refusal) return refusal;
    renameEverywhere(member, name, twin).then(
      (isDone) => isDone || (said = t.clash.onlyHere({ name: member.name, other: name })),
      (error) => (said = failureText(error)),
    );
    return null;
  }

  function skip(): void {
    const intent: Intent = { kind: 'taps', taps: [{ kind: 'skip' }] };
    if (endsGame(intent)) {
      ending = intent;
      return;
    }
    refused = active.act(intent);
    if (!refused) void backToGame();
  }
</script>

<Page title={t.title} gameId={id}>
  <SideList
    {players}
    isOver={!up}
    onrename={(side, member) => (dialog = { side, member })}
    onremove={remove}
    ontoggle={toggleAway}
  />
  <p role="status" class={{ problem: refused }}>{refused ? refusalText(refused) : said}</p>
  {#if up}
    <div class="list">
      <ListRow icon={UserPlus} title={t.add} onclick={() => (dialog = 'join')} />
      {#if players.length > 1}
        <ListRow icon={ArrowUpDown} title={t.seats} onclick={() => (dialog = 'seats')} />
      {/if}
      <ListRow
        icon={SkipForward}
        title={t.skip({ name: up.next.name })}
        acts
        data-once
        onclick={skip}
      />
    </div>
  {/if}
  <div class="list">
    {#if closed.rules}
      <p class="item">
        <RowText icon={BookOpen} title={rulesName(rules)} detail={refusalText(closed.rules)} />
      </p>
    {:else}
      <ListRow
        icon={BookOpen}
        title={t.changeRules}
        detail={rulesName(rules)}
        href={address('/editor', { id })}
      />
    {/if}
    {#if up}
      <ListRow icon={Flag} title={t.end} class="problem" acts onclick={() => (dialog = 'end')} />
    {/if}
  </div>

  {#if ending}
    <Dialog title={t.endTitle} onclose={() => (ending = null)}>
      <p>{t.lastTurnGoes}</p>
      <ChangePreview
        {active}
        intent={ending}
        label={t.confirmEnd}
        ondone={backToGame}
        onback={() => (ending = null)}
      />
    </Dialog>
  {:else if removal}
    <Dialog title={t.removeNamed(removal.member)} onclose={() => (removal = null)}>
      <ChangePreview
        {active}
        intent={removal.intent}
        label={t.handOverDice}
        ondone={() => (removal = null)}
        onback={() => (removal = null)}
      />
    </Dialog>
  {:else if dialog === 'end'}
    <EndDialog {active} ondone={backToGame} {onclose} />
  {:else if dialog === 'join'}
    <JoinDialog
      teams={active.game.players.some(({ partners }) => partners) ? players : []}
      closed={closed.join}
      seated={everyoneAt(active.state)}
      onjoin={(name, team, knownAs) => seat(name, (player) => joining(player, team), knownAs)}
      {onclose}
    />
  {:else if dialog === 'seats'}
    <Dialog title={t.seats} {onclose}>
      <SeatOrder {players} onreseat={(seats) => (refused = make({ kind: 'reseat', seats }))} />
    </Dialog>
  {:else if dialog}
    {const { side, member } = $derived(dialog)}
    <RenameDialog
      {member}
      isOver={!up}
      seated={everyoneAt(active.state)}
      onrename={(name, twin) => rename(side, member, name, twin)}
      onreplace={(name, knownAs) => seat(name, (other) => replacing(side, member, other), knownAs)}
      {onclose}
    />
  {/if}
</Page>

<style>
  [role='status']:empty {
    margin-top: calc(-1 * var(--space-3));
  }
</style>
