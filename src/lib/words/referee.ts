import type { Face } from '$lib/scoring/dice';
import type { DieReason } from '$lib/scoring/die-reasons';
import type { Keep, KeepRefusal } from '$lib/scoring/keeps';
import type { Reading } from '$lib/scoring/readings';
import type { TypedDiceRefusal } from '$lib/scoring/typed-dice';
import type { Verdict } from '$lib/scoring/verdict';
import type { Result } from '$lib/util/result';
import t from '$messages/referee';
import names from '$messages/rules';
import { capitalised } from './locale';
import { byCode } from './messages';
import { patternName } from './rules';
import { facesText, keepName, keepRefusalText, theDiceText } from './scoring';

export function verdictText({ keeps: [best], kind, mustRoll }: Verdict): string {
  if (kind !== 'hot' && kind !== 'scores') return t[kind];
  const verdict = (kind === 'hot' ? t.scoresHot : t.scores)({
    points: best.points,
    keep: keepName(best),
  });
  return mustRoll ? t.mustConfirm({ verdict }) : verdict;
}

export function dieReasonText(reason: DieReason): string {
  if (reason.code === 'notPattern')
    return t.why.notPattern({ pattern: patternName(reason.pattern) });
  const faces = 'faces' in reason ? reason.faces : Array<Face>(reason.dice).fill(reason.face);
  return capitalised(
    t.why[reason.code]({
      dice: theDiceText(faces),
      count: faces.length,
      alike: names.alike({ count: 'count' in reason ? reason.count : 0 }),
      points: 'points' in reason ? reason.points : 0,
    }),
  );
}

export function claimText(claim: Result<Keep, KeepRefusal>): string {
  if (!claim.ok) return t.illegal({ reason: keepRefusalText(claim.refusal) });
  const { faces, points } = claim.value;
  return t.legal({ faces: facesText(faces), points, keep: keepName(claim.value) });
}

export function readingText({ taken, otherPoints }: Reading): string {
  return t.reading[taken]({ points: otherPoints });
}

export function typedDiceText(refusal: TypedDiceRefusal): string {
  return byCode(t.typed, refusal);
}
