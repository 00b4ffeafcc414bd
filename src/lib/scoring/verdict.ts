import { sameRules } from '$lib/rules/keys';
import { hasExactFinish, leavesTooMany, type Rules } from '$lib/rules/rules';
import { refuse, type Result } from '$lib/util/result';
import type { Face } from './dice';
import { groupAfter } from './joining';
import {
  checkKeep,
  legalKeeps,
  needsConfirming,
  winsAtOnce,
  type Keep,
  type KeepRefusal,
} from './keeps';

/** What a table can tell the referee of the turn around a throw. */
export interface Setting {
  /** How many dice were thrown, where only the scoring ones are given. */
  thrown?: number;
  /** The dice that are set aside already. */
  aside?: Face[];
  /** Under an exact finish, the points that are still needed. */
  room?: number | null;
  /** Whether the throw came straight after hot dice, which some rules make a free throw. */
  isAfterHotDice?: boolean;
  /** How many times a last die has been thrown in vain already. */
  misses?: number;
}

/** What a throw is worth. */
export interface Verdict {
  /** The legal keeps, highest first. */
  keeps: Keep[];
  /** A `blank` free throw and a `missed` try lose nothing. An `unfinished` throw may yet score. */
  kind: 'farkle' | 'bust' | 'blank' | 'missed' | 'unfinished' | 'instantWin' | 'hot' | 'scores';
  /** Whether the best keep could not be banked without another throw. */
  mustRoll: boolean;
  /** How many of the dice that were thrown are not given. */
  unknown: number;
}

function fits(rules: Rules, keep: Keep, { room }: Setting): boolean {
  return !hasExactFinish(rules) || keep.points <= (room ?? Infinity);
}

function diceThrown(faces: readonly Face[], { thrown = 0 }: Setting): number {
  return Math.max(thrown, faces.length);
}

function scoringKeeps(rules: Rules, faces: readonly Face[], { aside = [] }: Setting): Keep[] {
  return legalKeeps(rules, faces, groupAfter(rules, null, aside));
}

/** What could spare a throw that scores nothing from being a farkle: a free throw, or more tries. */
export function reprievesFor(
  rules: Rules,
  faces: readonly Face[],
  setting: Setting,
): { mayBeFree: boolean; tries: number } {
  const isDead = scoringKeeps(rules, faces, setting).length === 0;
  const dice = diceThrown(faces, setting);
  return {
    mayBeFree: isDead && rules.hotDice === 'freeThrow' && dice === rules.dice,
    tries: isDead && dice === 1 ? rules.lastDieTries : 1,
  };
}

function kindWithNoKeep(rules: Rules, faces: readonly Face[], setting: Setting): Verdict['kind'] {
  if (diceThrown(faces, setting) > faces.length) return 'unfinished';
  if (scoringKeeps(rules, faces, setting).length > 0) return 'bust';
  const { mayBeFree, tries } = reprievesFor(rules, faces, setting);
  if (mayBeFree && setting.isAfterHotDice) return 'blank';
  return (setting.misses ?? 0) + 1 < tries ? 'missed' : 'farkle';
}

export function verdictOn(rules: Rules, faces: readonly Face[], setting: Setting = {}): Verdict {
  const keeps = scoringKeeps(rules, faces, setting).filter((keep) => fits(rules, keep, setting));
  const [best] = keeps;
  const dice = diceThrown(faces, setting);
  const verdict = { keeps, mustRoll: false, unknown: dice - faces.length };
  if (winsAtOnce(rules, faces)) return { ...verdict, kind: 'instantWin' };
  if (!best) return { ...verdict, kind: kindWithNoKeep(rules, faces, setting) };
  const lands = hasExactFinish(rules) && best.points === setting.room;
  return {
    ...verdict,
    kind: best.faces.length === dice ? 'hot' : 'scores',
    mustRoll:
      !lands && (needsConfirming(rules, best) || leavesTooMany(rules, dice - best.faces.length)),
  };
}

export function verdictOnClaim(
  rules: Rules,
  faces: readonly Face[],
  claimed: readonly Face[],
  setting: Setting,
): Result<Keep, KeepRefusal> {
  const keep = checkKeep(rules, faces, claimed, groupAfter(rules, null, setting.aside ?? []));
  return keep.ok && !fits(rules, keep.value, setting) ? refuse({ code: 'overTarget' }) : keep;
}

/** The other rule sets that could see this throw, by whether it is worth the same under them. */
export function opinionsOn(
  rules: Rules,
  all: readonly Rules[],
  faces: readonly Face[],
  setting: Setting = {},
): { agreeing: Rules[]; dissenting: Rules[] } {
  const worthUnder = (each: Rules): unknown => {
    const { kind, keeps } = verdictOn(each, faces, setting);
    return kind === 'hot' || kind === 'scores' ? keeps[0].points : kind;
  };
  const others = all.filter(
    (other) => diceThrown(faces, setting) <= other.dice && !sameRules(other, rules),
  );
  const agreeing = others.filter((other) => worthUnder(other) === worthUnder(rules));
  return { agreeing, dissenting: others.filter((other) => !agreeing.includes(other)) };
}
