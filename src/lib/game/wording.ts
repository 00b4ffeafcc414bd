import { figure, listed, signed } from '$lib/rules/text';
import type { Game } from './record/record';
import { nameOf, type GameState, type RulingLine, type TurnLine } from './replay/state';

/** "Ann wins" or "Ann and Bo share the win" */
export function winnersText(names: readonly string[]): string {
  return `${listed(names)} ${names.length > 1 ? 'share the win' : 'wins'}`;
}

export function resultText(state: GameState): string {
  const winners = state.players.filter(({ id }) => state.winners?.includes(id));
  return `${winnersText(winners.map(({ name }) => name))} with ${figure(winners[0]?.total ?? 0)}`;
}

/** What the sheet shows for a line. */
export function markOf(line: TurnLine | RulingLine): string {
  if (line.kind === 'ruling') return signed(line.change);
  const { outcome } = line.play;
  if (outcome === 'farkle') return line.change ? `F ${signed(line.change)}` : 'F';
  return outcome === 'skip' ? '–' : figure(line.scored.points);
}

/** A turn in a few words, to follow the player's name. */
export function turnText(line: TurnLine): string {
  const points = figure(line.scored.points);
  switch (line.verdict) {
    case 'bank':
      return `banked ${points}`;
    case 'farkle':
      return line.change ? `farkled, penalty ${signed(line.change)}` : 'farkled';
    case 'skip':
      return 'was skipped';
    case 'void':
      return `banked ${points}, too little to score`;
    case 'uncounted':
      return 'played after the end, not counted';
  }
}

export function stageText({ up, final, round }: GameState): string {
  if (!up) return 'Game over';
  if (!final) return `Round ${round}`;
  return final.playOff ? 'Play-off' : 'Final round';
}

/** Why the game is in its final round or a play-off, if it is. */
export function finalRoundCause(state: GameState): string | null {
  if (!state.final) return null;
  if (state.final.playOff) return 'level at the top, one more turn each';
  return `${nameOf(state, state.final.opener)} reached ${figure(state.rules.target)}`;
}

/** What Undo has just taken back, where that was not a turn and so could pass unseen. */
export function undoneText({ entries }: Game): string | null {
  const last = entries.at(-1);
  const kind = last?.kind === 'takeBack' ? entries[last.target].kind : 'turn';
  if (kind === 'turn') return null;
  if (kind === 'correction' || kind === 'ruling' || kind === 'reversal') return `a ${kind}`;
  return kind === 'rules' ? 'a change of rules' : 'a change to the table';
}
