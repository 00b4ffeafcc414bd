import { expect, test } from 'vitest';
import { rulingFor } from '$lib/game/changes';
import { chatText, scoresheetCsv } from '$lib/storage/scoresheet-text';
import { change, start, taps } from '../table';

const played = taps(start('joey-bernie', 'AB'), '=500 B F =350 B F F F');

test('the CSV has a row for each round, with numbers as numbers', () => {
  const game = change(played, rulingFor(played, 'A', 50, 'Said "so", twice'));
  expect(scoresheetCsv(game).split('\r\n')).toEqual([
    '\uFEFF"Round","A turn","A total","B turn","B total","Notes"',
    '1,500,500,"F",0,',
    '2,350,850,"F",0,',
    '3,"F",850,-1000,-1000,"B farkled, penalty −1,000"',
    '4,50,900,,,"Ruling for A: +50, Said ""so"", twice"',
    '"Total",,900,,-1000,',
    '',
  ]);
});

test.each(['=1+1', '+1', '-1', '@A1', '＝1'])('the name %s stays text in every cell', (name) => {
  const game = change(change(played, { kind: 'rename', player: 'B', name }), { kind: 'end' });
  expect(scoresheetCsv(game)).toContain(`"'${name} turn"`);
  expect(scoresheetCsv(game)).not.toContain(`"${name}`);
});

test('the chat text ranks the players', () => {
  expect(chatText(change(played, { kind: 'end' }))).toBe(
    'Farkle (Joey & Bernie): A wins with 850\n1. A 850\n2. B -1,000',
  );
});
