import { needOf } from '$lib/game/replay/ending';
import type { GameState } from '$lib/game/replay/state';
import { afterKeep, takenOver } from '$lib/game/turn/position';
import type { TurnView } from '$lib/game/turn/view';
import { TURN_LIMIT, wholeSteps, type Rules } from '$lib/rules/rules';
import { FACES, sameFaces } from '$lib/scoring/dice';
import { rotated } from '$lib/util/rotate';
import type { Aim, Question, Race, TurnPosition } from './question';

function optionsOf({
  conditions: { rules },
  turn,
  keep,
  points,
  isTyped,
}: TurnView): Pick<Question, 'options' | 'selected' | 'typed'> {
  if (isTyped && wholeSteps(points) > 0) {
    const options = Array.from({ length: rules.dice }, (_, index) => ({
      points: Math.min(wholeSteps(points), TURN_LIMIT),
      dice: index + 1,
      free: false,
      mustRoll: false,
    }));
    return { options, selected: 0, typed: true };
  }
  if (!keep.ok) return { options: [turn.before], selected: 0 };
  return {
    options: turn.keeps.map((each) => afterKeep(rules, turn.before, each)),
    selected: turn.keeps.findIndex((each) => sameFaces(each.faces, keep.value.faces)),
  };
}

function offersOf({ offer, conditions: { rules } }: TurnView): TurnPosition[] {
  if (!offer) return [];
  const counts = offer.dice ? [offer.dice] : FACES.slice(0, rules.dice);
  return counts.map((dice) => takenOver(rules, offer.points, dice));
}

/** There is none in the final round, while turns are being made up, or with one player left. */
function raceOf(
  { rules, players, final, makeUps, waiting }: GameState,
  up: number,
  aim: Aim,
): Race | undefined {
  const order = rotated([...players.keys()], up).filter((seat) => !players[seat].away);
  if (final || makeUps.length > 0 || order.length < 2) return undefined;
  return { aim, order, inRound: rules.ending === 'finishRound' ? waiting.length + 1 : 0 };
}

/** A final round that nobody opened goes by its own ending, whatever the rules have for the target. */
function rulesInForce({ rules, final }: GameState): Rules {
  return final && final.cause.code !== 'target' ? { ...rules, ending: 'finishRound' } : rules;
}

/** What a game asks of whoever is up, whatever their turn has come to. */
export type Situation = Omit<Question, 'options' | 'selected'>;

export function situationOf(state: GameState, aim: Aim): Situation | null {
  const { players, up, waiting, final } = state;
  if (!up) return null;
  // After a ruling in mid-turn, or with turns to make up, a player can have two turns to come.
  const toCome = final ? [up.id, ...waiting] : waiting;
  const canWeigh = new Set(toCome).size === toCome.length;
  const seatOf = (id: string): number => players.findIndex((player) => player.id === id);
  return {
    rules: rulesInForce(state),
    players: players.map(({ total, isIn, streak, since, away, canWin }) => ({
      total,
      isIn,
      streak,
      since,
      away,
      canWin,
    })),
    up: seatOf(up.id),
    finalRound: final !== null,
    waiting: canWeigh ? waiting.map(seatOf) : null,
    needs: final && canWeigh ? needOf(state, up)?.points : undefined,
    race: raceOf(state, seatOf(up.id), aim),
  };
}

/** The question that a turn poses. With a keep selected, its options are the turn's keeps. */
export function questionOf(state: GameState, view: TurnView, aim: Aim = 'win'): Question | null {
  const situation = situationOf(state, aim);
  return situation && { ...situation, offers: offersOf(view), ...optionsOf(view) };
}
