import { expect, test } from 'vitest';
import { likelyColumns, withColumn } from '$lib/events/roster/columns';
import { guestsIn, isOversized, rosterProblem } from '$lib/events/roster/roster';
import { sheetIn } from '$lib/events/roster/sheet';
import { totalProblem } from '$lib/events/totals';
import { PRESETS } from '$lib/rules/presets';

const namesIn = (sheet, columns) =>
  guestsIn(sheet, columns)
    .map(({ name }) => name)
    .filter(Boolean);
const rosterIn = (text) => namesIn(sheetIn(text), likelyColumns(sheetIn(text)));
const PARTS = 'Ann,Lee\nBo,Diaz\nCy,Oh';
const WHOLE = 'Ann Lee,5\nBo Diaz,5\nCy Oh,5';

test.each([
  ...[
    'first_name,last_name',
    'Forename,Surname',
    'Name,Surname',
    'firstName,lastName',
    'Prénom,Nom',
    'Vorname,Name',
    'Nombre,Apellidos',
    'Imię,Nazwisko',
  ].map((headings) => `${headings}\n${PARTS}`),
  ...['Attendee name', 'First and Last Name', 'Name (first and last)', 'What’s your name?'].flatMap(
    (heading) => [`${heading},Paid\n${WHOLE}`, `${heading}\nAnn Lee\nBo Diaz\nCy Oh`],
  ),
  PARTS,
  `Name (first),Name (last)\n${PARTS}`,
  `Name - First,Name - Last\n${PARTS}`,
  `Buyer first name,Buyer last name\n${PARTS}`,
  'Name,Guest first name,Guest last name\nAnn Lee,Al,Poe\nBo Diaz,Di,Fox\nCy Oh,Ed,Kay',
  'Buyer first name,Buyer last name,Attendee first name,Attendee last name\nAl,Poe,Ann,Lee\nAl,Poe,Bo,Diaz\nAl,Poe,Cy,Oh',
  'Ticket name,Attendee\nAdult,Ann Lee\nChild,Bo Diaz\nAdult,Cy Oh',
  'Ann Lee\tMember\nBo Diaz\tGuest\nCy Oh\tGuest',
  'Ann Lee\tlate\nBo Diaz\tneeds name\nCy Oh\t',
  'Ann Lee\nBo Diaz\nNames\nCy Oh',
  'Ann Lee, Bo Diaz,\nCy Oh',
  '```\nName,Paid\nAnn Lee,5\nBo Diaz,5\nCy Oh,5\n```',
  'Name,Note\nAnn Lee,"late,\nno nuts"\nBo Diaz,"Big" eater\nCy Oh,',
  'Last name,First name\nLee,Ann\nDiaz,Bo\nOh,Cy',
  'Guests,Name\n2,Ann Lee\n1,Bo Diaz\n4,Cy Oh',
  'Guests,Name\n2,Ann Lee\n1,Bo Diaz\n4,Cy Oh\n7,Total',
  'Paid\tName\n$5\tAnn Lee\n$5\tBo Diaz\n$5\tCy Oh\n$15\tTOTAL',
  'Farkle night\nSt Mary’s Hall\nFriday 8 January\nAttendee name\nAnn Lee\nBo Diaz\nCy Oh',
  'Timestamp,First name,Last name,Coming at 7:00 pm?\n1/2 7:00,Ann,Lee,Yes\n1/2 7:00,Bo,Diaz,No\n1/2 7:00,Cy,Oh,Yes',
  '#,First name,Last name\n1,Ann,Lee\n2,Bo,Diaz\n3,Cy,Oh\n4,,\n5,,\n6,,\n7,,',
  'Forename,Surname,Paid\nAnn,Lee,TRUE\nBo,Diaz,FALSE\nCy,Oh,TRUE\n,,FALSE\n,,FALSE\n,,FALSE',
  'Name,First Name,Last Name\nAnn Lee,,\nBo Diaz,Bo,Diaz\nCy Oh,Cy,Oh',
  '| Name | Paid |\n|---|---|\n| Ann Lee | 5 |\n| Bo Diaz | 5 |\n| Cy Oh | 5 |',
  'Team name,Name\nReds,Ann Lee\nReds,Bo Diaz\nBlues,Cy Oh',
  'Name,First Name,Last Name\nAnn Lee,Ann,Lee\nBo Diaz,Bo,Diaz\nCy Oh,Cy,Oh',
  'Name,Surname\nAnn Lee,Lee\nBo Diaz,Diaz\nCy Oh,Oh',
  'Name,Your name\n,Ann Lee\n,Bo Diaz\n,Cy Oh',
  'Name,Your name\n,Ann Lee\n,Bo Diaz\n,Cy Oh'.replaceAll(',', '\t'),
  `Farkle night, January 2\nName,Paid\n${WHOLE}`,
  `Guest names\n\nName,Paid\n${WHOLE}`,
  `# Exported on Friday\n# Columns: name, paid\nName,Paid\n${WHOLE}`,
  '# Who is coming\nAnn Lee\nBo Diaz\nCy Oh',
  '#,Name\n1,Ann Lee\n2,Bo Diaz\n3,Cy Oh',
  `Name,Paid\n${WHOLE}\nTotal,15`,
  `Name,Guests\n${WHOLE}\nTotal,15\nAdults,9\nChildren,4\nKids,2`,
  'Name,Guests\nSubtotal,0\nAnn Lee,1\nTotal,1\nBo Diaz,2\nCy Oh,1',
  'St Mary’s Games Evening\nParish Hall\nName\nAnn Lee\nBo Diaz\nCy Oh',
  `Name,Paid\n${WHOLE}\nName,Paid\n\nTotal: 3,`,
  'Name,Note\r\nAnn Lee,"Comes late,\r\nwith Tom"\r\nBo Diaz,check my name\r\nCy Oh,',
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
  ['"Big Al" Jones\nBo\nSuma', ['"Big Al" Jones', 'Bo', 'Suma']],
  ['Name,Paid\n"Lee, Ann",5\n007,5\nBo,', ['Lee, Ann', '007', 'Bo']],
  ['Ann\nNo name\nBo', ['Ann', 'No name', 'Bo']],
  ['Ann\tpaid\nCy\towes\nEd\tcash', ['Ann', 'Cy', 'Ed']],
  ['Group\tName\nKids\tМаша\nAdults\t李明', ['Маша', '李明']],
  ['', []],
])('%j is %j', (text, names) => {
  expect(rosterIn(text)).toEqual(names);
});

test('a wrong guess at the columns costs one tap', () => {
  const sheet = sheetIn(
    'Host,Who,Given,Family\nSam Roe,Ann Lee,Al,Poe\nSam Roe,Bo Diaz,Di,Fox\nSam Roe,Cy Oh,Ed,Kay',
  );
  expect(namesIn(sheet, withColumn(sheet, likelyColumns(sheet), 1))).toEqual([
    'Ann Lee',
    'Bo Diaz',
    'Cy Oh',
  ]);
  expect(namesIn(sheet, withColumn(sheet, [3], 2))).toEqual(['Al Poe', 'Di Fox', 'Ed Kay']);
  expect(withColumn(sheet, [2, 3], 3)).toEqual([2]);
});

test.each([
  ['No', true],
  ['no, sorry', true],
  ['Declined', true],
  ['Not attending', true],
  ['Can’t make it', true],
  ['Sorry, no', true],
  ['Unable to attend', true],
  ['Won’t be there', true],
  ['Not able to come', true],
  ['I will not attend', true],
  ['I will not be there', true],
  ['Not this time', true],
  ['Can’t', true],
  ['Can’t say yet', false],
  ['Not able to say', false],
  ['Will not be late', false],
  ['Coming, but not able to stay late', false],
  ['I’ll be there, husband will not attend', false],
  ['Applicant', false],
  ['N/A', false],
  ['No problem!', false],
  ['Yes', false],
  ['Yes, can’t wait!', false],
  ['Yes, but can’t stay late', false],
  ['No response', false],
  ['Not sure', false],
  ['', false],
])('an RSVP of %j says no: %s', (answer, saidNo) => {
  const sheet = sheetIn(
    `Name\tPaid\tRSVP date\tWill you attend?\nAnn\tno\t1/2\t${answer}\nBo\tno\t1/2\tyes`,
  );
  expect(guestsIn(sheet, [0]).map((guest) => guest.saidNo)).toEqual([saidNo, false]);
});

test.each([
  'Attending dinner?,RSVP',
  'Payment status,Can you make it?',
  'Paid,Will you be joining us?',
  'Are you playing with a partner?,Are you playing?',
  'Can you come early to set up?,Attending',
  'Would you join our mailing list?,Will you play?',
  'Response ID,Coming at 7:00?',
  'Status,Are you coming this time?',
  'RSVP by,Attending (pay at the door)',
  'Coming to dinner?,Attending Farkle night?',
])('under %s, only the second says who is coming', (headings) => {
  const sheet = sheetIn(`Name,${headings}\nAnn,No,Yes\nBo,Yes,No`);
  expect(guestsIn(sheet, [0]).map(({ saidNo }) => saidNo)).toEqual([false, true]);
});

test.each([
  ['a paragraph', 'one thing, and another, '.repeat(4000)],
  ['lines', 'A\n'.repeat(1900)],
  ['cells', `${'a,'.repeat(25_000)}\n${'b\t'.repeat(24_000)}`],
  ['quotation marks', '"a" '.repeat(12_000) + '\n"'.repeat(1900)],
])('%s up to the limit are refused', (_, text) => {
  expect([isOversized(text), isOversized(text.repeat(2))]).toEqual([false, true]);
  expect(rosterProblem(rosterIn(text))).not.toBeNull();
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
