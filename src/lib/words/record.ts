import type { RulingLine, TurnLine } from '$lib/game/replay/state';
import type { Subject } from '$lib/reports/changes/differences';
import type { GameFact, TurnFact } from '$lib/reports/changes/facts';
import type { Deed, TrailItem } from '$lib/reports/changes/trail';
import type { ScoreReason } from '$lib/reports/explanation';
import t from '$messages/record';
import { figure, signed } from './figures';
import { causeText, gameResultText, playerName } from './game';
import { enumerated, listed } from './locale';
import { byCode } from './messages';
import { ruleDifferences } from './rule-summary';
import { labelText, rulesName } from './rules';
import { facesText } from './scoring';

/** What the sheet shows for a line. */
export function markOf(line: TurnLine | RulingLine): string {
  if (line.kind === 'ruling') return signed(line.counts ? line.change : line.points);
  const { outcome } = line.play;
  if (outcome === 'farkle') return t.farkleMark({ penalty: Math.abs(line.change) });
  if (line.countsAs === 'bust' || outcome === 'bust') return t.bustMark;
  return outcome === 'skip' ? '–' : figure(line.scored.points);
}

export function turnFactText(fact: TurnFact): string {
  const turn = byCode(t.fact.turn, {
    code: fact.countsAs,
    points: fact.points,
    penalty: Math.abs(fact.change),
  });
  const dice = fact.throws.map(facesText).filter(Boolean);
  return dice.length > 0 ? t.fact.withDice({ turn, dice: enumerated(dice) }) : turn;
}

export function factText(fact: GameFact): string {
  switch (fact.code) {
    case 'turn':
      return turnFactText(fact);
    case 'figure':
      return figure(fact.value);
    case 'names':
      return enumerated(fact.names.map(playerName));
    case 'isIn':
    case 'away':
    case 'counts':
    case 'fitsBank':
      return t.fact[fact.code][fact.holds ? 'yes' : 'no'];
    case 'rules':
      return enumerated(ruleDifferences(fact.rules, fact.other)) || labelText(fact.label);
    case 'final':
      return fact.playOff ? t.fact.playOff : causeText(fact);
    case 'result':
      return gameResultText(fact.result);
    default:
      return t.fact[fact.code];
  }
}

export function subjectText(subject: Subject): string {
  return byCode(
    t.subject,
    'name' in subject ? { ...subject, name: playerName(subject.name) } : subject,
  );
}

function deedText(deed: Deed): string {
  switch (deed.code) {
    case 'played':
    case 'corrected':
    case 'takenBack':
      return deed.turn
        ? t.deed[deed.code]({ ...deed.turn, name: playerName(deed.turn.name) })
        : t.deed.someTurn;
    case 'ruling':
      return t.deed.ruling({
        name: playerName(deed.name),
        points: signed(deed.points),
        note: deed.note,
      });
    case 'join':
    case 'leave':
    case 'return':
    case 'handOver':
      return t.deed[deed.code]({ name: playerName(deed.name) });
    case 'rules':
      return t.deed.rules({ rules: rulesName(deed.rules) });
    default:
      return t.deed[deed.code];
  }
}

export function trailTitle({ deed, effect }: TrailItem): string {
  return effect === 'made' ? deedText(deed) : t.effect[effect]({ deed: deedText(deed) });
}

export function reasonText(reason: ScoreReason): string {
  if (reason.code !== 'streakCost') return byCode(t.reason, reason);
  const { rounds, length, penalty } = reason;
  if (rounds.includes(0)) return t.reason.paperStreakCost({ count: rounds.length, penalty });
  const message = rounds.length > length ? t.reason.longStreakCost : t.reason.streakCost;
  return message({ rounds: listed(rounds.map(figure)), count: rounds.length, length, penalty });
}
