import { makeChange } from '$lib/game/changes';
import { enterTap } from '$lib/game/entering';
import { newGame } from '$lib/game/new-game';
import { replay } from '$lib/game/replay/replay';
import { keepTap } from '$lib/game/turn/taps';
import { PRESETS } from '$lib/rules/presets';
import { parseFaces, positionsOf } from '$lib/scoring/dice';

export const NOW = 1_800_000_000_000;

export function value(result) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.refusal)}`);
  return result.value;
}

/** A game among players whose ids and names are the given letters. */
export function start(rules = 'farkel', letters = 'ABC', changes = {}) {
  const players = [...letters].map((name) => ({ id: name, name }));
  const base = typeof rules === 'string' ? PRESETS[rules] : rules;
  return newGame({ rules: { ...base, ...changes }, players, starter: 'A', advice: 'on' }, NOW);
}

/** Enters taps written with spaces; a run of faces or of typed digits may be written as one word. */
export function taps(game, text) {
  const each = text.split(' ').flatMap((word) => {
    if (word[0] === '=') return [...word.slice(1)].map((digit) => `=${digit}`);
    return /^\d/.test(word) ? [...word] : [word];
  });
  return each.reduce((now, tap) => value(enterTap(now, tap, NOW)), game);
}

/** Plays turns in the notation of tests/cases/games.json. */
export function turns(game, ...list) {
  for (const turn of list) {
    const words = turn.split(' ');
    for (const word of words) {
      const [faces, keep] = word.split('/');
      game = taps(game, word === '!' ? 'B' : faces);
      if (!keep) continue;
      const chosen = enterTap(game, keepTap(positionsOf(parseFaces(faces), parseFaces(keep))), NOW);
      if (chosen.ok) game = chosen.value;
    }
    if (/[/=]/.test(words.at(-1))) game = taps(game, 'B');
  }
  return game;
}

export const change = (game, entry) => value(makeChange(game, entry, NOW));
export const totals = (game) => replay(game).players.map((player) => player.total);
export const up = (game) => replay(game).up?.id ?? null;
export const typed = (points) => ({ outcome: 'bank', throws: [], typed: points, taps: '' });
export const FARKLE = { outcome: 'farkle', throws: [], typed: null, taps: 'F' };

/** Who plays the next turns, if all of them farkle. */
export function orderOfPlay(game, most) {
  let order = '';
  for (; order.length < most && up(game); game = taps(game, 'F')) order += up(game);
  return order;
}
