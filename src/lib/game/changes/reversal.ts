import { isSameData } from '$lib/util/plain-data';
import { accept, refuse } from '$lib/util/result';
import { isMidTurn } from '../draft';
import { nameKey } from '../names';
import { originOf } from '../record/cancelling';
import {
  LEAST_SIDES,
  append,
  type Change,
  type Entry,
  type EntryOf,
  type Game,
  type Player,
  type PlayerId,
} from '../record/record';
import type { Checked, Refusal } from '../refusals';
import { replay, replayUpTo } from '../replay/replay';
import { everyoneAt, turnLines, type GameState } from '../replay/state';
import { checkLeaving, checkLineUp, checkReturning } from './checks';

/** A turn that was taken back returns in place of the one played instead, or as the next turn. */
function restoreTurn(game: Game, takeBackSeq: number, target: number): Checked<Change> {
  const { player, play } = game.entries[target] as EntryOf<'turn'>;
  const ownTurns = (state: GameState): ReturnType<typeof turnLines> =>
    turnLines(state).filter((line) => line.player === player);
  const place = ownTurns(replayUpTo(game, takeBackSeq)).findIndex((line) => line.seq === target);
  const state = replay(game);
  const turns = ownTurns(state);
  const instead = turns[place];
  if (instead?.play.taps === play.taps) return refuse({ code: 'noChange' });
  if (instead) return accept({ kind: 'correction', target: instead.seq, play });
  const isNext = place === turns.length && state.up?.id === player;
  return isNext ? accept({ kind: 'turn', player, play }) : refuse({ code: 'earlierTurnsFirst' });
}

/** Whether play has gone on since this entry, so that cancelling it would reorder turns. */
function isPlayedPast(game: Game, seq: number): boolean {
  const begunSince = isMidTurn(game) && game.draft?.player !== replayUpTo(game, seq).up?.id;
  return begunSince || turnLines(replay(game)).some((line) => line.seq > seq);
}

function checkTable(before: GameState, after: GameState): Refusal | null {
  const removed = before.players.find(({ id }) => !after.players.some((each) => each.id === id));
  if (removed && before.lines.some((line) => 'player' in line && line.player === removed.id)) {
    return { code: 'hasPlayed', name: removed.name };
  }
  const limit = Math.min(LEAST_SIDES, after.players.length);
  if (after.players.filter(({ away }) => !away).length < limit)
    return { code: 'tooFewPlayers', limit };
  const seated = everyoneAt(after);
  if (new Set(seated.map(({ id }) => id)).size < seated.length) return { code: 'seatedAlready' };
  const earlier = everyoneAt(before);
  const renamed = seated.filter(
    ({ id, name }) => !earlier.some((was) => was.id === id && was.name === name),
  );
  const twin = renamed.find(({ id, name }) =>
    seated.some((other) => other.id !== id && nameKey(other.name) === nameKey(name)),
  );
  return twin ? { code: 'duplicateName', name: twin.name } : null;
}

/** Once play has gone on, a departure or a return is reversed from now, not from when it was made. */
function comingOrGoing(game: Game, player: PlayerId, leaves: boolean): Checked<Change> {
  const refusal = (leaves ? checkLeaving : checkReturning)(replay(game), player);
  if (refusal) return refuse(refusal);
  return accept(
    leaves ? { kind: 'leave', player } : { kind: 'return', player, midTurn: isMidTurn(game) },
  );
}

function membersAt({ players }: GameState, team: PlayerId): Player[] {
  return players.find(({ id }) => id === team)?.members ?? [];
}

function whoPlayedEach(state: GameState): PlayerId[] {
  return turnLines(state).map(({ playedBy }) => playedBy.id);
}

/** Makes the change from one line-up to another on a team as it is now, so past turns keep their players. */
function lineUpFromNow(
  state: GameState,
  team: PlayerId,
  from: Player[],
  to: Player[],
): Checked<Change> {
  const has = (list: Player[], { id }: Player): boolean => list.some((each) => each.id === id);
  const present = membersAt(state, team);
  const members = present.filter((member) => has(to, member) || !has(from, member));
  for (const [index, member] of to.entries())
    if (!has(from, member) && !has(members, member)) members.splice(index, 0, member);
  if (isSameData(members, present)) return refuse({ code: 'noChange' });
  const refusal = checkLineUp(state, team, members);
  return refusal ? refuse(refusal) : accept({ kind: 'lineUp', player: team, members });
}

/** The change that reverses an entry. */
export function reversalOf(game: Game, seq: number): Checked<Change> {
  const entry: Entry | undefined = game.entries[seq];
  if (!entry || entry.kind === 'turn') return refuse({ code: 'notInGame' });
  const state = replay(game);
  if (state.cancelled.has(seq)) return refuse({ code: 'noChange' });
  if (entry.kind === 'takeBack' && game.entries[entry.target].kind === 'turn') {
    return restoreTurn(game, seq, entry.target);
  }
  const { origin, undoes } = originOf(game.entries, seq);
  const first = game.entries[origin];
  if ((first.kind === 'leave' || first.kind === 'return') && isPlayedPast(game, origin)) {
    return comingOrGoing(game, first.player, (first.kind === 'leave') === undoes);
  }
  const reversal = { kind: 'reversal', target: seq } as const;
  const after = replay(append(game, { ...reversal, at: entry.at }));
  if (first.kind === 'lineUp' && !isSameData(whoPlayedEach(state), whoPlayedEach(after))) {
    const earlier = membersAt(replayUpTo(game, origin), first.player);
    const [from, to] = undoes ? [earlier, first.members] : [first.members, earlier];
    // One person put in another's place is different: reversing that says who really played.
    if (from.length !== to.length) return lineUpFromNow(state, first.player, from, to);
  }
  if (after.rules !== state.rules && isMidTurn(game)) return refuse({ code: 'midTurn' });
  const refusal = checkTable(state, after);
  return refusal ? refuse(refusal) : accept(reversal);
}

/** A player who is back before play has gone on never left, and keeps their turn and dice. */
export function returnOf(game: Game, player: PlayerId): Change {
  const { cancelled } = replay(game);
  const left = game.entries.findLastIndex(
    (entry, seq) => entry.kind === 'leave' && entry.player === player && !cancelled.has(seq),
  );
  return left < 0 || isPlayedPast(game, left)
    ? { kind: 'return', player, midTurn: isMidTurn(game) }
    : { kind: 'reversal', target: left };
}
