import type { TableIntent } from '$lib/game/actions';
import type { Player } from '$lib/game/record/record';
import type { PlayerState } from '$lib/game/replay/state';

// What the record is asked for when the people at the table change.

export function joining(player: Player, team: PlayerState | null): TableIntent {
  return team
    ? { kind: 'lineUp', player: team.id, members: [...team.members, player] }
    : { kind: 'join', player: player.id, name: player.name };
}

/** Puts another, or the same person under another name, in a member's place. */
export function replacing(side: PlayerState, member: Player, by: Player): TableIntent {
  const { id: player, members } = side;
  if (members.length > 1) {
    const lineUp = members.map((each) => (each.id === member.id ? by : each));
    return { kind: 'lineUp', player, members: lineUp };
  }
  const { id: person, name } = by;
  return person === member.id
    ? { kind: 'rename', player, name }
    : { kind: 'handOver', player, person, name };
}

export function removing({ id: player, members }: PlayerState, member: Player): TableIntent {
  return { kind: 'lineUp', player, members: members.filter((each) => each !== member) };
}
