import { cancelledEntries, isCancelling } from '$lib/game/record/cancelling';
import {
  membersOf,
  type Entry,
  type Game,
  type Player,
  type PlayerId,
} from '$lib/game/record/record';

/** A new name that a game's record gives somebody. */
export interface GameRename extends Player {
  seq: number;
  /** Their name in the game until then. */
  from: string;
  madeAt: number;
  /** When it was made, or if it has been undone or put back since, when that last happened. */
  settledAt: number;
  isUndone: boolean;
}

/** `leaders` has the first person on each side, whom a plain rename means. */
function namedBy(entry: Entry, leaders: ReadonlyMap<PlayerId, PlayerId>): Player[] {
  switch (entry.kind) {
    case 'join':
    case 'handOver':
      return [{ id: entry.person ?? entry.player, name: entry.name }];
    case 'rename':
      return [{ id: leaders.get(entry.player) ?? entry.player, name: entry.name }];
    case 'lineUp':
      return entry.members;
    default:
      return [];
  }
}

/** For each entry, the time of the last one that undid it or put it back, or else its own. */
function settledTimes(entries: readonly Entry[]): number[] {
  const origins: number[] = [];
  const times: number[] = [];
  for (const [seq, entry] of entries.entries()) {
    origins[seq] = isCancelling(entry) ? origins[entry.target] : seq;
    times[origins[seq]] = entry.at;
  }
  return times;
}

/** Every rename in a game, in order, with those that were undone. */
export function renamesIn({ players, entries }: Game): GameRename[] {
  const names = new Map(players.flatMap(membersOf).map(({ id, name }) => [id, name]));
  const leaders = new Map<PlayerId, PlayerId>();
  const cancelled = cancelledEntries(entries);
  const times = settledTimes(entries);
  const renames: GameRename[] = [];
  for (const [seq, entry] of entries.entries()) {
    const named = namedBy(entry, leaders);
    const isUndone = cancelled.has(seq);
    for (const { id, name } of named) {
      const from = names.get(id) ?? name;
      // A change to a team lists all its members, whether or not their names changed.
      if (from !== name && (entry.kind === 'rename' || entry.kind === 'lineUp'))
        renames.push({ id, name, seq, from, madeAt: entry.at, settledAt: times[seq], isUndone });
      if (!isUndone) names.set(id, name);
    }
    if (!isUndone && 'player' in entry && named.length > 0) leaders.set(entry.player, named[0].id);
  }
  return renames;
}
