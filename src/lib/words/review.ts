import type { Moment } from '$lib/advice/review/moments';
import type { PlayerId } from '$lib/game/record/record';
import { nameOf, whoPlayed, type GameState } from '$lib/game/replay/state';
import t from '$messages/review';
import { facesText } from './scoring';

function leadText(state: GameState, line: Moment['line'], leader: PlayerId): string {
  const values = { name: nameOf(state, leader), over: state.winners !== null };
  if (line.kind === 'ruling') return t.moment.leadByRuling(values);
  if (line.player === leader) return t.moment.lead({ ...values, points: line.change });
  return t.moment.leadByPenalty({ ...values, other: nameOf(state, line.player) });
}

export function momentText(state: GameState, { line, event }: Moment): string {
  const name = whoPlayed(state, line);
  switch (event.code) {
    case 'lead':
      return leadText(state, line, event.leader);
    case 'keep':
      return t.moment.keep({
        name,
        kept: facesText(event.kept),
        better: facesText(event.better),
        cost: event.cost,
      });
    case 'banked':
    case 'rolled':
    case 'tookOver':
    case 'declined':
      return t.moment[event.code]({ name, points: event.points, cost: event.cost });
    default:
      return t.moment[event.code]({ name, points: event.points });
  }
}
