import { expect, test } from 'vitest';
import { csvText } from '$lib/words/csv';
import { spreadsheetLocale } from '$lib/words/region';
import { chatText, scoresheetTable } from '$lib/words/scoresheet';
import { change, rule, start, taps } from '../support/table';

const scoresheetCsv = (game, locale = 'en') => csvText(scoresheetTable(game), locale);
const played = taps(start('joey-bernie', 'AB'), '=500 B F =350 B F F F');

test('the CSV has a row for each round, with numbers as numbers', () => {
  const game = rule(played, 'A', 50, 'Said "so", twice');
  expect(scoresheetCsv(game).split('\r\n')).toEqual([
    '\uFEFF"Round","A turn","A total","B turn","B total","Notes"',
    '1,500,500,"F",0,',
    '2,350,850,"F",0,',
    '3,"F",850,-1000,-1000,"B farkled, penalty -1,000"',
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

test('cells and decimals are separated as the reader’s spreadsheet expects', () => {
  expect(csvText([['Ann', 1250.5]], 'de-DE')).toBe('\uFEFF"Ann";1250,5\r\n');
  expect(csvText([['Ann', 1250.5]], 'en-US')).toBe('\uFEFF"Ann",1250.5\r\n');
  for (const swiss of ['de-CH', 'fr-CH', 'en-CH'])
    expect(csvText([['Ann', 1250.5]], spreadsheetLocale(swiss))).toBe('\uFEFF"Ann";1250.5\r\n');
});

test('the chat text ranks the players', () => {
  expect(chatText(change(played, { kind: 'end' }))).toBe(
    'Farkle (Joey & Bernie’s rules): A wins with 850\n1. A 850\n2. B -1,000',
  );
});
