import type { PlayerId } from '$lib/game/record/record';
import { reachesTarget } from '$lib/game/replay/ending';
import type { TurnLine } from '$lib/game/replay/state';
import { isKnown, type ScoredThrow } from '$lib/game/turn/play';
import { afterKeep, isOverTarget, type Position } from '$lib/game/turn/position';
import { sameFaces, type Face } from '$lib/scoring/dice';
import { legalKeeps } from '$lib/scoring/keeps';
import { advise } from '../advise';
import type { Situation } from '../game-question';
import type { Reason } from '../question';
import { pointsWorth } from '../turn/points';
import { advisedTermsOf } from '../turn/terms';
import { forgoneStart, isAsPlayed } from './judged';

/** One thing that a player could do. */
export interface Alternative {
  action: 'bank' | 'roll' | 'takeOver' | 'throwAfresh';
  keep: Face[];
  /** Where that keep leaves the turn. */
  at: Pick<Position, 'points' | 'dice'>;
  /** What the turn then averages, but not in the final round, and its share of the win if known. */
  points: number | null;
  share: number | null;
  /** The points that it gives up. That is 0 if it wins at least as often as the best choice for points. */
  charge: number;
}

/** A moment at which a player had a choice. */
export interface Decision {
  seq: number;
  person: PlayerId;
  /** Null for the choice of how to begin. */
  throwIndex: number | null;
  faces: Face[];
  alternatives: Alternative[];
  taken: Alternative;
  /** What the advice would have been, and why if that is not what scores most. */
  best: Alternative;
  why: Reason | null;
}

/** Any smaller difference is rounding. */
const HAIR = 1e-9;

function charged(
  all: Omit<Alternative, 'charge'>[],
  winsOutright: (index: number) => boolean,
): Alternative[] {
  const most = all.reduce((a, b) => ((b.points ?? 0) > (a.points ?? 0) ? b : a));
  return all.map((each, index) => {
    const isSound =
      each.share === null || most.share === null
        ? winsOutright(index)
        : each.share > most.share + HAIR;
    return { ...each, charge: isSound ? 0 : (most.points ?? 0) - (each.points ?? 0) };
  });
}

/** Where faces are missing the keep cannot be judged, but banking or rolling on after it can. */
function keepsOf(
  { conditions }: TurnLine,
  thrown: ScoredThrow,
): { faces: Face[]; after: Position }[] {
  const { faces, keep, before, after } = thrown;
  if (!thrown.scored || !isKnown(thrown)) return [{ faces: keep, after }];
  return legalKeeps(conditions.rules, faces, before.group)
    .map((each) => ({ faces: each.faces, after: afterKeep(conditions.rules, before, each) }))
    .filter((each) => !isOverTarget(conditions, each.after.points));
}

function afterThrow(situation: Situation, line: TurnLine, throwIndex: number): Decision | null {
  const { rules, players, up, finalRound, race } = situation;
  const thrown = line.scored.throws[throwIndex];
  const keeps = keepsOf(line, thrown);
  const selected = keeps.findIndex(({ faces }) => sameFaces(faces, thrown.keep));
  if (selected < 0) return null;
  const asked = { ...situation, options: keeps.map(({ after }) => after), selected };
  const advice = advise(asked);
  const forWin =
    race?.aim === 'points' ? advise({ ...asked, race: { ...race, aim: 'win' } }) : advice;
  if (!advice || !forWin || (finalRound && advice.aim === 'points')) return null;

  const worth = pointsWorth(rules, advisedTermsOf(rules, players[up]));
  const all = keeps.flatMap(({ faces, after }, option) =>
    (['bank', 'roll'] as const)
      .filter((action) => forWin.options[option][action] !== null)
      .map((action) => ({
        action,
        keep: faces,
        at: { points: after.points, dice: after.dice },
        points: finalRound ? null : worth[action](after),
        share: forWin.aim === 'win' ? forWin.options[option][action] : null,
      })),
  );
  // Even where no chances are known, a bank that reaches the target is made in order to win.
  const alternatives = charged(
    all,
    (index) =>
      all[index].action === 'bank' &&
      reachesTarget(rules, players[up].total + all[index].at.points),
  );
  const find = (option: number, action: string): Alternative | undefined =>
    alternatives.find((each) => each.keep === keeps[option].faces && each.action === action);
  const isLast = throwIndex === line.scored.throws.length - 1;
  const taken = find(selected, isLast ? 'bank' : 'roll');
  const best = find(advice.best, advice.options[advice.best].action);
  if (!taken || !best || alternatives.length < 2) return null;
  // A player who did what the advice said is never charged for it.
  best.charge = 0;
  const { seq, playedBy } = line;
  const { faces } = thrown;
  return {
    seq,
    person: playedBy.id,
    throwIndex,
    faces,
    alternatives,
    taken,
    best,
    why: advice.why,
  };
}

function atStart({ rules, players, up }: Situation, line: TurnLine): Decision | null {
  const forgone = forgoneStart(line);
  if (!forgone || line.inFinalRound || line.play.outcome === 'skip') return null;
  const worth = pointsWorth(rules, advisedTermsOf(rules, players[up]));
  const alternatives = charged(
    [line.scored.start, forgone].map((start) => ({
      action: start.opening === 'fresh' ? 'throwAfresh' : 'takeOver',
      keep: [],
      at: { points: start.points, dice: start.dice },
      points: worth.roll(start),
      share: null,
    })),
    () => false,
  );
  const [taken, other] = alternatives;
  const best = taken.charge > 0 ? other : taken;
  const { seq, playedBy } = line;
  return {
    seq,
    person: playedBy.id,
    throwIndex: null,
    faces: [],
    alternatives,
    taken,
    best,
    why: null,
  };
}

/** The choices of one turn, each set against the advice at that moment. */
export function decisionsOf(situation: Situation, line: TurnLine): Decision[] {
  if (!isAsPlayed(line)) return [];
  const { throws } = line.scored;
  // A throw that ends the turn offers no choice. After a keep that a change has made illegal, none can be judged.
  const isSound = throws.every(({ keep, scored }) => keep.length === 0 || scored !== null);
  const chosen = isSound ? throws.slice(0, line.countsAs === 'bank' ? undefined : -1) : [];
  return [
    atStart(situation, line),
    ...chosen.map((_, index) => afterThrow(situation, line, index)),
  ].filter((decision) => decision !== null);
}
