import { currentTurn } from '$lib/game/draft';
import { newGame } from '$lib/game/new-game';
import { replay } from '$lib/game/replay/replay';
import { positionOf } from '$lib/game/turn/turn';
import { PRESETS } from '$lib/rules/presets';
import { seeded } from '../advice/table';
import { tryTap, value } from './table';

export const EIGHT = ['Ann', 'Bernie', 'Carmen', 'Dev', 'Esther', 'Femi', 'Grandpa Joe', 'Hana'];
const EVENING = Date.UTC(2026, 9, 17, 19);

/** The next tap of a player who enters every face and banks once few dice are left. */
export function nextTap(game, random) {
  const turn = currentTurn(game);
  const { dice, free } = positionOf(replay(game).rules, turn);
  const stops = turn.faces.length === turn.before.dice && dice < 3 + random() * 2 - 1 && !free;
  return stops && tryTap(game, 'B').ok ? 'B' : String(1 + Math.floor(random() * 6));
}

/** A game played with seeded dice, to its end or until `until(state, game)` holds. */
export function simulate({
  seed = 1,
  names = ['Ann', 'Bernie', 'Carmen'],
  rules = PRESETS['joey-bernie'],
  until = () => false,
} = {}) {
  const random = seeded(seed);
  const players = names.map((name, seat) => ({ id: `player${seat}`, name }));
  let now = EVENING + seed * 3_600_000;
  let game = newGame({ rules, players, starter: players[0].id, advice: 'on' }, now);
  game.id = `game${seed}`;
  while (replay(game).up && !until(replay(game), game)) {
    now += 2000;
    game = value(tryTap(game, nextTap(game, random), now));
  }
  return game;
}
