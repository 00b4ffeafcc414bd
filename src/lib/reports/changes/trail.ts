import { amendedBy, isCancelling, originOf } from '$lib/game/record/cancelling';
import type { Game, PlayerId } from '$lib/game/record/record';
import { replay, replayUpTo } from '$lib/game/replay/replay';
import {
  nameOf,
  turnLines,
  whoPlayed,
  type GameState,
  type RulingLine,
  type TurnLine,
} from '$lib/game/replay/state';
import { reversalOf } from '$lib/game/changes/reversal';
import type { Rules } from '$lib/rules/rules';
import { isSameData } from '$lib/util/plain-data';
import { rulesFact, seatsFact, turnFact, type GameFact } from './facts';

/** What an entry was about. */
export type Deed =
  | { code: 'played' | 'corrected' | 'takenBack'; turn: { name: string; round: number } | null }
  | { code: 'ruling'; name: string; points: number; note: string }
  | { code: 'join' | 'leave' | 'return' | 'handOver'; name: string }
  | { code: 'rules'; rules: Rules }
  | { code: 'rename' | 'lineUp' | 'reseat' | 'finishRound' | 'end' | 'abandon' };

/** One entry of the trail, and what it did at the time that it was made. */
export interface TrailItem {
  deed: Deed;
  effect: 'made' | 'reversed' | 'putBack';
  facts: { before: GameFact; after: GameFact } | null;
  at: number;
  /** Whether it has been undone since, by cancelling it or by its opposite. */
  isReversed: boolean;
}

/** The entries that are not plain turns, newest first. */
export function changeSeqs({ entries }: Game): number[] {
  return [...entries.keys()]
    .filter((seq) => entries[seq].kind !== 'turn' && amendedBy(entries, seq + 1) === null)
    .reverse();
}

/** The changes that bear on one line of the sheet, newest first. */
export function changeSeqsOf(game: Game, line: TurnLine | RulingLine): number[] {
  const related = new Set([line.seq, ...(line.kind === 'turn' ? line.takenBack : [])]);
  game.entries.forEach((entry, seq) => {
    if ('target' in entry && related.has(entry.target)) related.add(seq);
  });
  return changeSeqs(game).filter((seq) => related.has(seq));
}

type Description = Pick<TrailItem, 'deed' | 'facts'>;

function describeTurn(
  code: 'played' | 'corrected' | 'takenBack',
  seq: number,
  was: GameState,
  now: GameState,
): Description {
  const [before, after] = [was, now].map((state) =>
    turnLines(state).find((line) => line.seq === seq),
  );
  const withDice = (line?: TurnLine): GameFact =>
    line
      ? { ...turnFact(line), throws: line.play.throws.map(({ faces }) => faces) }
      : { code: 'noTurn' };
  const line = before ?? after;
  return {
    deed: { code, turn: line ? { name: whoPlayed(was, line), round: line.round } : null },
    facts: { before: withDice(before), after: withDice(after) },
  };
}

function seatName(player: PlayerId): (state: GameState) => GameFact {
  return (state) => ({ code: 'names', names: [nameOf(state, player)] });
}

/** A team's member is renamed by a line-up that has the same people in it. */
function hasSamePeople(team: PlayerId, was: GameState, now: GameState): boolean {
  const [before, after] = [was, now].map(({ players }) =>
    players.find(({ id }) => id === team)?.members.map(({ id }) => id),
  );
  return isSameData(before, after);
}

/** Once play has gone on, a departure is reversed by a return, and a return by a departure. */
function hasOpposite({ entries }: Game, seq: number, cancelled: Set<number>): boolean {
  const entry = entries[seq];
  if (entry.kind !== 'leave' && entry.kind !== 'return') return false;
  return entries.some(
    (later, index) =>
      index > seq &&
      !cancelled.has(index) &&
      later.kind === (entry.kind === 'leave' ? 'return' : 'leave') &&
      later.player === entry.player,
  );
}

/** What an entry is about, as that stood in two states. */
function describe(game: Game, seq: number, was: GameState, now: GameState): Description {
  const entry = game.entries[seq];
  const both = (read: (state: GameState, other: GameState) => GameFact): Description['facts'] => ({
    before: read(was, now),
    after: read(now, was),
  });
  const name = 'player' in entry ? nameOf(now, entry.player) || nameOf(was, entry.player) : '';
  switch (entry.kind) {
    case 'turn':
      return describeTurn('played', seq, was, now);
    case 'correction':
      return describeTurn('corrected', entry.target, was, now);
    case 'takeBack':
    case 'reversal':
      return describeTurn('takenBack', entry.target, was, now);
    case 'ruling': {
      const { player, points, note } = entry;
      const totalOf = ({ players }: GameState): number =>
        players.find(({ id }) => id === player)?.total ?? 0;
      return {
        deed: { code: 'ruling', name, points, note },
        facts: both((state) => ({ code: 'figure', value: totalOf(state) })),
      };
    }
    case 'join':
    case 'leave':
    case 'return':
      return { deed: { code: entry.kind, name }, facts: null };
    case 'handOver':
      return { deed: { code: 'handOver', name: entry.name }, facts: both(seatName(entry.player)) };
    case 'rename':
    case 'lineUp': {
      const code = hasSamePeople(entry.player, was, now) ? 'rename' : entry.kind;
      return { deed: { code }, facts: both(seatName(entry.player)) };
    }
    case 'reseat':
      return { deed: { code: 'reseat' }, facts: both(seatsFact) };
    case 'rules':
      return { deed: { code: 'rules', rules: entry.rules }, facts: both(rulesFact) };
    case 'finishRound':
      return { deed: { code: 'finishRound' }, facts: null };
    case 'end':
      return { deed: { code: entry.isAbandoned ? 'abandon' : 'end' }, facts: null };
  }
}

/** A reversal is described by the change that it reverses, with the totals from when it was made. */
export function trailItem(game: Game, seq: number): TrailItem {
  const entry = game.entries[seq];
  const reversesChange = isCancelling(entry) && game.entries[entry.target].kind !== 'turn';
  const { origin, undoes } = reversesChange
    ? originOf(game.entries, seq)
    : { origin: seq, undoes: false };
  const reversal = reversalOf(game, seq);
  const isUndone = !reversal.ok && reversal.refusal.code === 'noChange';
  const isReversed = isUndone || hasOpposite(game, seq, replay(game).cancelled);
  return {
    ...describe(game, origin, replayUpTo(game, seq), replayUpTo(game, seq + 1)),
    effect: !reversesChange ? 'made' : undoes ? 'reversed' : 'putBack',
    at: entry.at,
    isReversed,
  };
}
