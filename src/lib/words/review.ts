import type { Moment } from '$lib/advice/review/moments';
import type { PlayerId } from '$lib/game/record/record';
import { nameOf, whoPlayed, type GameState } from '$lib/game/replay/state';
import t from '$messages/review';
import { percent } from './figures';
import { turnText } from './game';
import { markOf } from './record';

function leadText(state: GameState, line: Moment['line'], leader: PlayerId): string {
  const values = { name: nameOf(state, leader), over: Boolean(state.winners?.length) };
  if (line.kind === 'ruling') return t.moment.leadByRuling(values);
  if (line.player === leader) return t.moment.lead({ ...values, points: line.change });
  return t.moment.leadByPenalty({ ...values, other: nameOf(state, line.player) });
}

function swingText(name: string, line: Moment['line']): string {
  if (line.kind === 'ruling') return t.moment.ruling({ name, points: markOf(line) });
  const { points } = line.scored;
  if (line.countsAs === 'farkle' && line.change === 0 && points > 0) {
    return t.moment.worstFarkle({ name, points });
  }
  return t.moment.turn({ what: turnText(name, line) });
}

export function momentText(state: GameState, { line, event }: Moment): string {
  const name = whoPlayed(state, line);
  switch (event.code) {
    case 'lead':
      return leadText(state, line, event.leader);
    case 'swing':
      return swingText(name, line);
    default:
      return t.moment[event.code]({ name, points: event.points });
  }
}

export function swingSizeText({ before, after }: NonNullable<Moment['chance']>): string {
  return t.swing({ before: percent(before), after: percent(after), rose: after > before });
}
