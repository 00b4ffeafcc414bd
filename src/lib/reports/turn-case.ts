import { disputedTurn, settingAt } from '$lib/game/disputed-throw';
import type { Game } from '$lib/game/record/record';
import { placesOf, type Places } from '$lib/game/turn/places';
import { afterBlank, afterKeep, startPosition, survivesBlank } from '$lib/game/turn/position';
import { isTyped, selectedKeep, type Turn } from '$lib/game/turn/turn';
import { hasExactFinish, type Rules } from '$lib/rules/rules';
import { sameFaces, type Face } from '$lib/scoring/dice';
import { legalKeeps, type Keep } from '$lib/scoring/keeps';
import type { Setting } from '$lib/scoring/verdict';

/** One throw of a turn, with all that a verdict on it rests on. */
interface CaseThrow {
  faces: Face[];
  /** What was kept, or for the throw in hand, what is selected. */
  keep: Keep | null;
  setting: Setting;
  /** The table as it lay after this throw. */
  places: Places;
}

/** A turn as the referee sees it. */
export interface TurnCase {
  name: string;
  rules: Rules;
  /** The points that it took over from the last player. */
  inherited: number;
  throws: CaseThrow[];
  /** What the throws add up to, and whether the turn has lost that. */
  points: number;
  isLost: boolean;
}

/** The turn that the table is most likely arguing about, unless it has no dice to show. */
export function turnCaseOf(game: Game): TurnCase | null {
  const { name, turn, conditions } = disputedTurn(game);
  const { rules } = conditions;
  const selected = selectedKeep(rules, turn);
  const inHand = { ...turn, keep: selected.ok ? selected.value : null };
  const all = [...turn.throws, inHand].map(({ faces, keep, before }, index): CaseThrow => {
    const then: Turn = {
      ...turn,
      throws: turn.throws.slice(0, index),
      faces,
      before,
      outcome: null,
    };
    const setting = settingAt(conditions, before);
    return { faces, keep, setting, places: placesOf(rules, then) };
  });
  const throws = all.filter(({ faces }) => faces.length > 0);
  if (throws.length === 0 || isTyped(turn)) return null;
  const inherited = turn.inherited?.points ?? 0;
  const points = throws.reduce((sum, { keep }) => sum + (keep?.points ?? 0), inherited);
  const isLost = turn.outcome === 'farkle' || turn.outcome === 'bust';
  return { name, rules, inherited, throws, points, isLost };
}

/**
 * What the turn would stand at after this throw under other rules, with that throw's best keep.
 * Null where it would have been lost.
 */
export function pointsUnder(
  rules: Rules,
  { inherited, throws }: TurnCase,
  last: number,
): number | null {
  let position = { ...startPosition(rules), points: inherited };
  for (const [index, { faces, keep, setting }] of throws.slice(0, last + 1).entries()) {
    const before = { ...position, dice: setting.thrown ?? faces.length };
    const keeps = legalKeeps(rules, faces, before.group);
    if (keeps.length === 0) {
      if (!survivesBlank(rules, before)) return null;
      position = afterBlank(before);
      continue;
    }
    const room = hasExactFinish(rules) ? (setting.room ?? Infinity) : Infinity;
    const fitting = keeps.filter(({ points }) => points <= room);
    const same = fitting.find((each) => index < last && sameFaces(each.faces, keep?.faces ?? []));
    const scored = same ?? fitting.at(0);
    if (!scored) return null;
    position = afterKeep(rules, before, scored);
  }
  return position.points;
}
