import { accept, refuse } from '$lib/util/result';
import type { TableIntent } from '../actions';
import { isMidTurn } from '../draft';
import { checkName, tidyName } from '../names';
import { NOTE_LIMIT, type Change, type Game, type PlayerId } from '../record/record';
import type { Checked, Refusal } from '../refusals';
import { replay } from '../replay/replay';
import { everyoneAt, turnLines, type GameState } from '../replay/state';
import { applyTaps, readTurn } from '../turn/apply-tap';
import { playOf } from '../turn/play';
import { checkPoints } from '../turn/position';
import type { Tap } from '../turn/taps';
import {
  checkFinishing,
  checkInPlay,
  checkJoining,
  checkLeaving,
  checkLineUp,
  checkNewRules,
  checkRename,
  checkReturning,
  checkRoom,
  checkUnseated,
} from './checks';
import { returnOf, reversalOf } from './reversal';

function unless(refusal: Refusal | null, change: Change): Checked<Change> {
  return refusal ? refuse(refusal) : accept(change);
}

function checkRuling(points: number, note: string): Refusal | null {
  if (!points) return { code: 'noPoints' };
  const length = [...note].length;
  if (length > NOTE_LIMIT) return { code: 'longNote', length, limit: NOTE_LIMIT };
  return checkPoints(Math.abs(points)) ?? (note ? null : { code: 'emptyNote' });
}

/** A past turn entered again. Its throws keep the times of those that they replace. */
function correctionOf(state: GameState, target: number, taps: Tap[]): Checked<Change> {
  const line = turnLines(state).find(({ seq }) => seq === target);
  if (!line) return refuse({ code: 'notInGame' });
  const turn = applyTaps(line.conditions, readTurn(line.conditions, []), taps);
  if (!turn.ok) return turn;
  const play = playOf(turn.value, taps, (index) => line.play.throws[index]?.at ?? line.at);
  return play ? accept({ kind: 'correction', target, play }) : refuse({ code: 'turnUnfinished' });
}

/** The entry that an intent comes to in this game, or why it cannot be made. */
export function changeFor(game: Game, intent: TableIntent): Checked<Change> {
  const state = replay(game);
  const isSeat = (player: PlayerId): boolean => state.players.some(({ id }) => id === player);
  if ('player' in intent && intent.kind !== 'join' && !isSeat(intent.player))
    return refuse({ code: 'notInGame' });
  switch (intent.kind) {
    case 'correction':
      return correctionOf(state, intent.target, intent.taps);
    case 'reversal':
      return reversalOf(game, intent.target);
    case 'ruling': {
      const { kind, player, points } = intent;
      const note = intent.note.trim();
      return unless(checkRuling(points, note) ?? checkRoom(state, player, points), {
        kind,
        player,
        points,
        note,
        midTurn: isMidTurn(game),
      });
    }
    case 'rename': {
      const { kind, player } = intent;
      const name = tidyName(intent.name);
      return unless(checkRename(state, player, name), { kind, player, name });
    }
    case 'lineUp': {
      const { kind, player } = intent;
      const members = intent.members.map(({ id, name }) => ({ id, name }));
      return unless(checkLineUp(state, player, members), { kind, player, members });
    }
    case 'handOver': {
      const { kind, player, person } = intent;
      const name = tidyName(intent.name);
      return unless(checkRename(state, player, name) ?? checkUnseated(state, person), {
        kind,
        player,
        person,
        name,
      });
    }
    case 'join': {
      const { kind, player } = intent;
      const name = tidyName(intent.name);
      const refusal =
        checkJoining(state) ??
        checkName(
          name,
          everyoneAt(state).map((each) => each.name),
        ) ??
        checkUnseated(state, player);
      // Whoever handed a seat over and joins again needs another, since that one has their id.
      const seat = isSeat(player)
        ? { player: `seat${game.entries.length}`, person: player }
        : { player };
      return unless(refusal, { kind, name, ...seat });
    }
    case 'leave':
      return unless(checkLeaving(state, intent.player), { kind: 'leave', player: intent.player });
    case 'return':
      return unless(checkReturning(state, intent.player), returnOf(game, intent.player));
    case 'reseat':
      return unless(checkInPlay(state), { kind: 'reseat', seats: intent.seats });
    case 'rules':
      return unless(checkNewRules(game, intent.rules), { kind: 'rules', rules: intent.rules });
    case 'finishRound':
      return unless(checkFinishing(state), { kind: 'finishRound' });
    case 'end':
      return unless(checkInPlay(state), { kind: 'end' });
    case 'abandon':
      return unless(checkInPlay(state), { kind: 'end', isAbandoned: true });
  }
}
