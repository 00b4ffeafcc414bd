import type { Game, Player } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { turnLines, type GameState, type TurnLine } from '$lib/game/replay/state';
import { rulesKey } from '$lib/rules/keys';
import { memoised } from '$lib/rules/memo';
import { labelOf, type RulesLabel } from '$lib/rules/presets';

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

/** What lists and statistics need of a game. It can always be rebuilt from the record. */
export interface Summary {
  id: string;
  playedAt: number;
  /** Each rule set that turns were played under, in order. */
  ruleSets: RulesLabel[];
  /** Equal for games that were played under the same rules throughout. */
  rulesId: string;
  round: number;
  stage: (typeof STAGES)[number];
  players: (Player & TurnCounts & { total: number; won: boolean })[];
}

/** FNV-1a: short enough to store with every game. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return (value >>> 0).toString(36);
}

export function countTurns(lines: TurnLine[]): TurnCounts {
  const counts = { turns: 0, banked: 0, best: 0, farkles: 0, hotDice: 0 };
  for (const { verdict, change, scored } of lines) {
    if (verdict !== 'bank' && verdict !== 'farkle') continue;
    counts.turns += 1;
    counts.hotDice += scored.throws.filter((thrown) => thrown.after.hot).length;
    if (verdict === 'farkle') counts.farkles += 1;
    else counts.banked += change;
    counts.best = Math.max(counts.best, change);
  }
  return counts;
}

type Scores = Omit<Summary, 'id' | 'playedAt'>;

function scoresOf(state: GameState): Scores {
  const lines = turnLines(state);
  const played = lines.length > 0 ? lines.map((line) => line.conditions.rules) : [state.rules];
  const ruleSets = [...new Set(played)];
  return {
    ruleSets: ruleSets.map(labelOf),
    rulesId: hash(ruleSets.map(rulesKey).join()),
    round: state.round,
    stage: stageOfGame(state),
    players: state.players.map(({ id, name, total }) => ({
      id,
      name,
      total,
      won: state.winners?.includes(id) ?? false,
      ...countTurns(lines.filter((line) => line.player === id)),
    })),
  };
}

// A summary is stored at every tap, and its scores change only when a turn ends.
const knownScores = memoised(scoresOf);

export function summaryOf(game: Game): Summary {
  const times = [game.createdAt, game.entries.at(-1)?.at ?? 0, game.draft?.times.at(-1) ?? 0];
  return { id: game.id, playedAt: Math.max(...times), ...knownScores(replay(game)) };
}
