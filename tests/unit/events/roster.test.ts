import { expect, test } from 'vitest';
import { rosterIn, rosterProblem } from '$lib/events/roster';
import { totalProblem } from '$lib/events/totals';
import { PRESETS } from '$lib/rules/presets';

test.each([
  'Ann Lee\nBo Diaz\nCy Oh',
  '\uFEFFAnn Lee\r\n\r\n  Bo  Diaz\u00a0\r\nCy Oh\r\n',
  'Ann Lee, Bo Diaz and Cy Oh',
  'Ann Lee\tBo Diaz\tCy Oh',
  '1. Ann Lee\n2) Bo Diaz\n103 - Cy Oh',
  '1 Ann Lee\n#2 Bo Diaz\n3: Cy Oh',
  '1.\tAnn Lee\n2.\tBo Diaz\n3.\tCy Oh',
  '• Ann Lee\n- Bo Diaz,\n* Cy Oh',
  'Name\nAnn Lee\nBo Diaz\nCy Oh',
  'Players:\nAnn Lee\nBo Diaz\nCy Oh',
  'Ann\tLee\nBo\tDiaz\nCy\tOh',
  '1\tAnn\tLee\t$10\n2\tBo\tDiaz\t$10\n3\tCy\tOh\t',
  'Ann Lee\tpaid\tann@example.org\nBo Diaz\tpaid\t\nCy Oh\towes\t555-0100',
  'Team\tFirst name\tLast name\tPaid\nRed\tAnn\tLee\tyes\nRed\tBo\tDiaz\tno\nBlue\tCy\tOh\tyes',
  'Nr.;Vorname;Nachname\n1;Ann;Lee\n2;Bo;Diaz\n3;Cy;Oh',
  '"Ann Lee",ann@example.org\n"Bo Diaz",bo@example.org\nCy Oh,',
  '1.\tAnn Lee\t2.\tBo Diaz\n3.\tCy Oh',
  'Name\tGuest\nAnn Lee\tTom Lee\nBo Diaz\tNo\nCy Oh\t',
  'Attendee\tPaid\nAnn Lee\tyes\nBo Diaz\tno\nCy Oh\tYes',
  'Timestamp\tYour name\n12/29/2026 7:00 PM\tAnn Lee\n12/29/2026 7:05 PM\tBo Diaz\n\tCy Oh',
  '12/29/2026 7:00 PM\tAnn Lee\n12/29/2026 7:05 PM\tBo Diaz\n12/29/2026 8:00 PM\tCy Oh',
  'Friday sign-ups:\nAnn Lee\nBo Diaz\nCy Oh',
  'Friday sign-ups\nName\nAnn Lee\nBo Diaz\nCy Oh',
  'Friday\t\nPlayer\tPaid\nAnn Lee\t5\nBo Diaz\t5\nCy Oh\t',
  'Ann Lee\tMember\nBo Diaz\tGuest\nCy Oh\tMember',
])('%j is a roster of three', (text) => {
  expect(rosterIn(text)).toEqual(['Ann Lee', 'Bo Diaz', 'Cy Oh']);
});

test.each([
  ['Lee, Ann\nDiaz, Bo', ['Lee, Ann', 'Diaz, Bo']],
  ['Ann\tyes\nBo\tno\nCy\tyes', ['Ann', 'Bo', 'Cy']],
  ['P1\n007\n=SUM(A1)', ['P1', '007', '=SUM(A1)']],
  ['Ann, Bo, Cy,\nDi, Ed and Flo', ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']],
  ['Ann\nGuest\nBo', ['Ann', 'Guest', 'Bo']],
  ['', []],
])('%j is %j', (text, names) => {
  expect(rosterIn(text)).toEqual(names);
});

test('two people with one name are caught, and so is a roster too long', () => {
  expect(rosterProblem(['Ann', 'O’Neil', 'ann', "O'Neil", 'Bo'])).toEqual({
    code: 'twins',
    names: ['Ann', 'O’Neil'],
  });
  expect(rosterProblem(Array.from({ length: 201 }, (_, n) => `P${n}`)).code).toBe('tooMany');
  expect(rosterProblem(['Ann', 'x'.repeat(41)]).refusal.code).toBe('longName');
});

test.each([
  ['boxed', 10_350, undefined],
  ['boxed', 0, undefined],
  ['boxed', 10_355, 'notMultiple'],
  ['boxed', -500, 'negative'],
  ['boxed', 300, 'belowLeast'],
  ['boxed', 103_500, 'veryHigh'],
  ['boxed', NaN, 'notNumber'],
  ['boxed', 1e7, 'tooLarge'],
  ['joey-bernie', -1000, undefined],
  ['joey-bernie', 50, undefined],
  ['ten-rounds', 12_000, undefined],
  ['ten-rounds', 55_000, 'veryHigh'],
])('under %s a total of %d is %s', (preset, total, code) => {
  expect(totalProblem(PRESETS[preset], total)?.code).toBe(code);
});
