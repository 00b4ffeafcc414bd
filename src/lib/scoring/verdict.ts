import { sameRules } from '$lib/rules/keys';
import type { Rules } from '$lib/rules/rules';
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
}

/** What a whole throw is worth. */
export interface Verdict {
  /** The legal keeps, highest first. */
  keeps: Keep[];
  kind: 'farkle' | 'bust' | 'instantWin' | 'hot' | 'scores';
  mustConfirm: boolean;
}

function fits(rules: Rules, keep: Keep, { room }: Setting): boolean {
  return !rules.exactFinish || keep.points <= (room ?? Infinity);
}

export function verdictOn(rules: Rules, faces: readonly Face[], setting: Setting = {}): Verdict {
  const scoring = legalKeeps(rules, faces, groupAfter(rules, null, setting.aside ?? []));
  const keeps = scoring.filter((keep) => fits(rules, keep, setting));
  const [best] = keeps;
  if (winsAtOnce(rules, faces)) return { keeps, kind: 'instantWin', mustConfirm: false };
  if (!best) return { keeps, kind: scoring.length > 0 ? 'bust' : 'farkle', mustConfirm: false };
  const isHot = best.faces.length === Math.max(setting.thrown ?? 0, faces.length);
  const lands = rules.exactFinish && best.points === setting.room;
  return {
    keeps,
    kind: isHot ? 'hot' : 'scores',
    mustConfirm: !lands && needsConfirming(rules, best),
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
    return kind === 'instantWin' || kind === 'bust' ? kind : keeps[0]?.points;
  };
  const others = all.filter((other) => faces.length <= other.dice && !sameRules(other, rules));
  const agreeing = others.filter((other) => worthUnder(other) === worthUnder(rules));
  return { agreeing, dissenting: others.filter((other) => !agreeing.includes(other)) };
}
