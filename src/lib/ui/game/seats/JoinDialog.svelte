<script lang="ts">
  import type { Player } from '$lib/game/record/record';
  import type { Refusal } from '$lib/game/refusals';
  import type { PlayerState } from '$lib/game/replay/state';
  import { refusalText } from '$lib/words/refusals';
  import t from '$messages/table';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import NameForm from './NameForm.svelte';

  interface Props {
    /** The teams that a newcomer may play for. */
    teams: PlayerState[];
    /** Why nobody can join with a score of their own just now. */
    closed: Refusal | null;
    seated: Player[];
    onjoin: (name: string, team: PlayerState | null, knownAs?: Player) => Refusal | null;
    onclose: () => void;
  }

  const { teams, closed, seated, onjoin, onclose }: Props = $props();
  let team = $state.raw<PlayerState | null>(null);
</script>

<Dialog title={t.add} {onclose}>
  {#if teams.length > 0}
    <Choice
      legend={t.playsFor}
      options={[[null, t.alone], ...teams.map((each) => [each, each.name] as const)]}
      bind:value={team}
    />
  {/if}
  {#if closed && !team}
    <p class="problem">{refusalText(closed)}</p>
  {:else}
    {#if !team}<p>{t.aboutJoining}</p>{/if}
    <NameForm
      label={t.name}
      action={t.join}
      {seated}
      onname={(name, knownAs) => onjoin(name, team, knownAs)}
    />
  {/if}
</Dialog>
