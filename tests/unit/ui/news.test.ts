import { expect, test } from 'vitest';
import { replay } from '$lib/game/replay/replay';
import { tableNews } from '$lib/ui/game/standings/news';
import { rule, start, turns } from '../support/table';

const newsOf = (game) => tableNews(game, replay(game))?.text;

test('the final round is announced once, and a ruling does not bring that back', () => {
  const opened = turns(start('boxed', 'ABCD'), '=10000');
  const passed = turns(opened, '=11000', '=500');
  expect([opened, passed, rule(passed, 'C', 50)].map(newsOf)).toEqual([
    'A has 10,000. One last turn each!',
    undefined,
    undefined,
  ]);
});
