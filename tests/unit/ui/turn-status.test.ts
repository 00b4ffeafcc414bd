import { expect, test } from 'vitest';
import { currentTurn } from '$lib/game/draft';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf } from '$lib/game/replay/state';
import { viewOf } from '$lib/game/turn/view';
import { turnStatus } from '$lib/ui/game/pad/turn-status';
import { start, taps } from '../support/table';

test.each([
  ['444236 =350', {}, 'replaces the 400'],
  ['444236 =350', { confirm: true }, 'replaces the 400'],
  ['444236 =350', { bankDice: 2 }, 'replaces the 400'],
  ['=7000 B F 444236 =350', { exactFinish: true }, 'replaces the 400'],
  ['=7000 B F =1500', { exactFinish: true }, 'Farkle would lose these 1,500'],
  ['=7000 B F =500', { exactFinish: true }, 'exactly 2,500 more'],
  ['=7000 B F =3000', { exactFinish: true }, 'lands on the target'],
])('after %s under %j, the points pad says "%s"', (text, changes, said) => {
  const game = taps(start('joey-bernie', 'AB', changes), text);
  const view = viewOf(conditionsOf(replay(game)), currentTurn(game));
  expect(turnStatus(view, { isTyping: true }).text).toContain(said);
});
