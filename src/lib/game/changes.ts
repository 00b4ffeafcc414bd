import { accept, refuse } from '../rules/result';
import { sameRules } from '../rules/presets';
import type { Rules } from '../rules/rules';
import { draftOf, withinLimit } from './actions';
import { checkName } from './names';
import { checkPoints } from './position';
import { NOTE_LIMIT, PLAYER_RANGE, append, type Change, type EntryOf, type Game } from './record';
import type { Checked, Refusal } from './refusals';
import { replay, replayUpTo } from './replay';
import { nameOf, turnLines, type GameState } from './state';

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

function checkNewRules(state: GameState, rules: Rules): Refusal | null {
  const total = Math.max(...state.players.map((player) => player.total));
  if (total >= rules.target) return { code: 'targetReached', total };
  return sameRules(rules, state.rules) ? { code: 'noChange' } : null;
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
      return checkRulesOpen(game) ?? checkNewRules(state, change.rules);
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

/** The change that reverses an entry. */
export function reversalOf(game: Game, seq: number): Checked<Change> {
  const entry = game.entries[seq];
  const state = replay(game);
  if (state.cancelled.has(seq)) return refuse({ code: 'noChange' });
  if (entry.kind === 'takeBack' && game.entries[entry.target].kind === 'turn') {
    return restoreTurn(game, seq, entry.target);
  }
  const reversal = { kind: 'reversal', target: seq } as const;
  const after = replay(append(game, reversal, entry.at));
  if (after.rules !== state.rules && draftOf(game)) return refuse({ code: 'midTurn' });
  const removed = state.players.find(({ id }) => !after.players.some((each) => each.id === id));
  if (removed && state.lines.some((line) => 'player' in line && line.player === removed.id)) {
    return refuse({ code: 'hasPlayed', name: removed.name });
  }
  return accept(reversal);
}
