import type { Rules } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';
import type { Turn } from './turn';

/** The dice that one throw set aside, and how many kept throws back that was. */
interface Group {
  keep: Keep;
  back: number;
}

/** A turn as it lies on the table, with one place for each die. */
export interface Places {
  /** The points from before the last hot dice, and the groups that made them. */
  carried: number;
  earlier: Group[];
  /** What was taken over from the last player, while its dice still hold their places. */
  inherited: { points: number; dice: number } | null;
  groups: Group[];
  /** The throw in hand, or the one that ended the turn, and how many dice it has. */
  faces: Face[];
  dice: number;
}

export function placesOf(rules: Rules, turn: Turn): Places {
  const kept = turn.throws.flatMap(({ keep, before }) => (keep ? [{ keep, before }] : []));
  const all = kept.map(({ keep }, index) => ({ keep, back: kept.length - index }));
  const restart = kept.findLastIndex(({ keep, before }) => keep.faces.length >= before.dice) + 1;
  const taken = restart === 0 ? turn.inherited : null;
  return {
    carried: restart === 0 ? 0 : (kept.at(restart)?.before ?? turn.before).points,
    earlier: all.slice(0, restart),
    inherited: taken && { points: taken.points, dice: rules.dice - taken.dice },
    groups: all.slice(restart),
    faces: turn.outcome ? (turn.throws.at(-1)?.faces ?? []) : turn.faces,
    dice: turn.before.dice,
  };
}
