import { actionOn } from '$lib/game/actions';
import { newGame } from '$lib/game/new-game';
import { reduce } from '$lib/game/reduce';
import { replay } from '$lib/game/replay/replay';
import { parseTaps } from '$lib/game/turn/taps';
import { PRESETS } from '$lib/rules/presets';
import { parseFaces, positionsOf } from '$lib/scoring/dice';

export const NOW = 1_800_000_000_000;

export function value(result) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.refusal)}`);
  return result.value;
}

/** The engine's answer to one action. */
export const attempt = (game, intent, at = NOW) => reduce(game, actionOn(game, intent, at));
export const tryTap = (game, text, at = NOW) =>
  attempt(game, { kind: 'taps', taps: parseTaps(text) }, at);
export const undone = (game) => value(attempt(game, { kind: 'undo' }));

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
  return each.reduce((now, tap) => value(tryTap(now, tap)), game);
}

/** Plays turns in the notation of tests/cases/games.json. */
export function turns(game, ...list) {
  for (const turn of list) {
    const words = turn.split(' ');
    for (const word of words) {
      const [faces, keep] = word.split('/');
      game = taps(game, word === '!' ? 'B' : faces);
      if (!keep) continue;
      const chosen = tryTap(game, `K${positionsOf(parseFaces(faces), parseFaces(keep)).join('')}`);
      if (chosen.ok) game = chosen.value;
    }
    if (/[/=]/.test(words.at(-1))) game = taps(game, 'B');
  }
  return game;
}

export const change = (game, intent) => value(attempt(game, intent));
export const rule = (game, player, points, note = 'Agreed') =>
  change(game, { kind: 'ruling', player, points, note });
export const correct = (game, target, taps) => change(game, { kind: 'correction', target, taps });
export const reverse = (game, target) => change(game, { kind: 'reversal', target });
export const leave = (game, player) => change(game, { kind: 'leave', player });
export const comeBack = (game, player) => change(game, { kind: 'return', player });
export const totals = (game) => replay(game).players.map((player) => player.total);
export const up = (game) => replay(game).up?.id ?? null;
export const typed = (points) =>
  parseTaps(`${[...String(points)].map((digit) => `=${digit}`).join(' ')} B`);
export const FARKLE = parseTaps('F');

/** The game as it was stored before any entry noted its format. */
export const asStored = (game) => ({
  ...game,
  entries: game.entries.map((entry) => ({ ...entry, madeIn: undefined })),
});

/** Who plays the next turns, if all of them farkle. */
export function orderOfPlay(game, most) {
  let order = '';
  for (; order.length < most && up(game); game = taps(game, 'F')) order += up(game);
  return order;
}
