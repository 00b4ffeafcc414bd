import { sideName, type Game, type Player, type PlayerId } from '$lib/game/record/record';
import { placedPlayers } from '$lib/game/replay/ending';
import { replay } from '$lib/game/replay/replay';
import {
  everyoneAt,
  isCounted,
  turnLines,
  type GameState,
  type TurnLine,
} from '$lib/game/replay/state';
import { rulesKey } from '$lib/rules/keys';
import { labelOf, type RulesLabel } from '$lib/rules/presets';
import { memoised } from '$lib/util/memo';
import { hashOf } from '$lib/util/plain-data';
import { soloScoreOf, type SoloScore } from './result';

/** Counts over the turns that a player took. */
export interface TurnCounts {
  turns: number;
  banked: number;
  best: number;
  farkles: number;
  hotDice: number;
}

export const STAGES = ['round', 'final', 'playOff', 'over'] as const;

export function stageOfGame({ up, final }: GameState): Summary['stage'] {
  if (!up) return 'over';
  if (!final) return 'round';
  return final.playOff ? 'playOff' : 'final';
}

/** Raise it when a record would give another summary than it did, so that stored ones are rebuilt. */
export const SUMMARY_VERSION = 2;

/** What lists and statistics need of a game. It can always be rebuilt from the record. */
export interface Summary {
  /** Missing in a stored summary of the first version. */
  version?: number;
  id: string;
  /** When it began, and when its last turn was played. Later changes to the record move neither. */
  createdAt: number;
  playedAt: number;
  /** Each rule set that turns were played under, in order. */
  ruleSets: RulesLabel[];
  /** Equal for games that were played under the same rules throughout. */
  rulesId: string;
  round: number;
  stage: (typeof STAGES)[number];
  /** Each of these is there only for a game that it applies to. */
  lastRound?: number;
  isAbandoned?: true;
  soloScore?: SoloScore;
  /** Whoever has a place, and those who handed a seat over or sat out, who have only their turns. */
  players: (Player & TurnCounts & { side: PlayerId; total: number; won: boolean })[];
  formerPlayers: (Player & TurnCounts)[];
}

export function isSoloGame({ players }: Pick<Summary, 'players'>): boolean {
  return players.every(({ side }) => side === players[0].side);
}

/** A line for each side, since the members of a team have one total between them. */
export function sidesIn({
  players,
}: Summary): Pick<Summary['players'][number], 'side' | 'name' | 'total' | 'won'>[] {
  return [...new Set(players.map(({ side }) => side))].map((side) => {
    const members = players.filter((player) => player.side === side);
    return { side, name: sideName(members), total: members[0].total, won: members[0].won };
  });
}

/** The same lines with the best first. Only a game with an order of players gives them ranks. */
export function rankedSides(
  game: Summary,
): (ReturnType<typeof sidesIn>[number] & { rank: number | null })[] {
  const sides = sidesIn(game);
  const hasRanks = sides.length > 1 && !game.isAbandoned;
  return sides
    .map((side) => {
      const ahead = sides.filter((other) =>
        other.won === side.won ? other.total > side.total : other.won,
      );
      return { ...side, rank: ahead.length + 1 };
    })
    .sort((a, b) => a.rank - b.rank)
    .map((side) => ({ ...side, rank: hasRanks ? side.rank : null }));
}

export function countTurns(lines: TurnLine[]): TurnCounts {
  const counts = { turns: 0, banked: 0, best: 0, farkles: 0, hotDice: 0 };
  for (const { countsAs, change, scored } of lines) {
    if (countsAs === 'skip' || countsAs === 'void' || countsAs === 'uncounted') continue;
    counts.turns += 1;
    counts.hotDice += scored.throws.filter((thrown) => thrown.after.hot).length;
    if (countsAs === 'farkle') counts.farkles += 1;
    else counts.banked += change;
    counts.best = Math.max(counts.best, change);
  }
  return counts;
}

type Scores = Omit<Summary, 'id' | 'createdAt' | 'playedAt'>;

function scoresOf(state: GameState): Scores {
  const lines = turnLines(state);
  const played = lines.length > 0 ? lines.map((line) => line.conditions.rules) : [state.rules];
  const ruleSets = [...new Set(played)];
  const turnsOf = (person: PlayerId): TurnCounts =>
    countTurns(lines.filter(({ playedBy }) => playedBy.id === person));
  const placed = placedPlayers(state);
  const everyone = [...lines.map(({ playedBy }) => playedBy), ...everyoneAt(state)];
  const former = new Map(everyone.map((player) => [player.id, player]));
  for (const { id } of placed.flatMap(({ members }) => members)) former.delete(id);
  const soloScore = soloScoreOf(state);
  return {
    version: SUMMARY_VERSION,
    ruleSets: ruleSets.map(labelOf),
    rulesId: hashOf(ruleSets.map(rulesKey).join()).toString(36),
    round: state.round,
    stage: stageOfGame(state),
    ...(state.lastRound !== null && { lastRound: state.lastRound }),
    ...(state.isAbandoned && { isAbandoned: true }),
    ...(soloScore && { soloScore }),
    players: placed.flatMap(({ id: side, members, total }) =>
      members.map((member) => ({
        ...member,
        side,
        total,
        won: state.winners?.includes(side) ?? false,
        ...turnsOf(member.id),
      })),
    ),
    formerPlayers: [...former.values()].map((player) => ({ ...player, ...turnsOf(player.id) })),
  };
}

// A summary is stored at every tap, and its scores change only when a turn ends.
const knownScores = memoised(scoresOf);

export function summaryOf(game: Game): Summary {
  const { id, createdAt, entries, draft } = game;
  const state = replay(game);
  const lastPlayed = state.lines.findLast((line) => line.kind === 'turn' && isCounted(line));
  const playedAt =
    draft?.times.at(-1) ??
    (state.endedBy === null ? lastPlayed : entries[state.endedBy])?.at ??
    createdAt;
  return { id, createdAt, playedAt, ...knownScores(state) };
}
