import { sameRules } from '$lib/rules/presets';
import { refuse } from '$lib/rules/result';
import type { Rules } from '$lib/rules/rules';
import { draftOf, withinLimit } from './entering';
import { checkName } from './names';
import { NOTE_LIMIT, PLAYER_RANGE, append, type Change, type Game } from './record/record';
import type { Checked, Refusal } from './refusals';
import { replay } from './replay/replay';
import { nameOf, type GameState } from './replay/state';
import { checkPoints } from './turn/position';

function checkRuling(points: number, note: string): Refusal | null {
  if (!points) return { code: 'noPoints' };
  const length = [...note].length;
  if (length > NOTE_LIMIT) return { code: 'longNote', length, limit: NOTE_LIMIT };
  return checkPoints(Math.abs(points)) ?? (note.trim() ? null : { code: 'emptyNote' });
}

/** Why the game's rules cannot be changed just now, if they cannot. */
export function checkRulesOpen(game: Game): Refusal | null {
  const state = replay(game);
  if (!state.up) return { code: 'gameOver' };
  if (state.final) return { code: 'finalRound' };
  return draftOf(game) ? { code: 'midTurn' } : null;
}

export function checkTarget(state: GameState, rules: Rules): Refusal | null {
  const total = Math.max(...state.players.map((player) => player.total));
  return total >= rules.target ? { code: 'targetReached', total } : null;
}

function checkChange(game: Game, change: Change): Refusal | null {
  const state = replay(game);
  const { players } = state;
  const namesBut = (id: string): string[] =>
    players.filter((player) => player.id !== id).map((player) => player.name);
  switch (change.kind) {
    case 'ruling':
      return checkRuling(change.points, change.note);
    case 'rename':
      if (change.name === nameOf(state, change.player)) return { code: 'noChange' };
      return checkName(change.name, namesBut(change.player));
    case 'rules':
      if (sameRules(change.rules, state.rules)) return { code: 'noChange' };
      return checkRulesOpen(game) ?? checkTarget(state, change.rules);
    case 'correction':
    case 'reversal':
      return null;
  }
  if (!state.up) return { code: 'gameOver' };
  if (change.kind === 'join') {
    if (players.length >= PLAYER_RANGE.max)
      return { code: 'tooManyPlayers', limit: PLAYER_RANGE.max };
    return checkName(change.name, namesBut(''));
  }
  if (change.kind === 'leave' && players.filter((each) => !each.away).length <= PLAYER_RANGE.min) {
    return { code: 'tooFewPlayers', limit: PLAYER_RANGE.min };
  }
  return null;
}

/** Adds any entry that does not come from the dice pad. The turn in progress stays as it is. */
export function makeChange(game: Game, change: Change, now: number): Checked<Game> {
  const refusal = checkChange(game, change);
  if (refusal) return refuse(refusal);
  const changed = append(game, change, now);
  return withinLimit(change.kind === 'turn' ? { ...changed, draft: null } : changed);
}

export function rulingFor(game: Game, player: string, points: number, note: string): Change {
  return { kind: 'ruling', player, points, note: note.trim(), midTurn: draftOf(game) !== null };
}
