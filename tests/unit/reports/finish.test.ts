import { expect, test } from 'vitest';
import { replay } from '$lib/game/replay/replay';
import { finishOf, marginOf } from '$lib/reports/finish';
import { start, turns } from '../support/table';

test.each([
  ['=9000 =9400 =1250 P800', {}, 850, { code: 'farkledShort', name: 'B', points: 100 }],
  ['=9000 =9400 =1250 P900', {}, 850, { code: 'threwAway', name: 'B' }],
  [
    '=500 =9900 =9500 P200',
    { turnMinimum: 350 },
    100,
    { code: 'farkledShort', name: 'B', points: 150 },
  ],
  ['=9000 =9400 =1250 =500', {}, 350, { code: 'bankedShort', name: 'B', points: 500 }],
  ['=9000 =9400 =1250 =900', {}, 50, { code: 'lastTurn', name: 'B', points: 900 }],
  ['=9000 =500 =1000 F', {}, 9500, { code: 'ledThroughout', name: 'A' }],
  ['F =500 =4000 F =4000 F =2000 F', {}, 9500, { code: 'ledFrom', name: 'A', round: 2 }],
  ['=10000 =10000', { ties: 'shared' }, 0, { code: 'level' }],
  ['=10000 =10000', { ties: 'firstThere' }, 0, { code: 'firstThere', name: 'A' }],
])('%s, under %j, is won by %d: %j', (text, changes, margin, finish) => {
  // P800 is a farkle with 800 points in hand.
  const played = text.split(' ').map((turn) => turn.replace(/^P(\d+)/, '=$1 F'));
  const state = replay(turns(start('boxed', 'AB', changes), ...played));
  expect([marginOf(state), finishOf(state)]).toEqual([margin, finish]);
});

test('a game alone has no margin and no story', () => {
  const state = replay(turns(start('boxed', 'A'), '=10000'));
  expect([marginOf(state), finishOf(state)]).toEqual([0, null]);
});

test('an exact finish, which a game of rounds does not have, changes nothing in its story', () => {
  const storyOf = (exactFinish) =>
    finishOf(replay(turns(start('boxed', 'AB', { rounds: 1, exactFinish }), '=1000', '=900')));
  expect(storyOf(true)).toEqual({ code: 'bankedShort', name: 'B', points: 900 });
  expect(storyOf(false)).toEqual(storyOf(true));
});
