import { expect, test } from '../support/table';

const SHEET = `Farkle night sign-up
Timestamp,Invited by,first_name,last_name,RSVP,Note
1/2/2027 7:00,Sam Roe,Ann,Lee,Yes,"Comes late,
with Tom"
1/2/2027 7:05,Pat Kay,Bo,Diaz,No,
1/2/2027 7:10,Lou Fox,Cy,Oh,Yes,
1/2/2027 7:15,Max Poe,Di,Ng,Yes,
Total,,,,3,`;

test('a sign-up sheet is pasted, its columns are chosen, and people are taken off it', async ({
  table,
  page,
}) => {
  await page.goto('/event/new');
  await page.getByLabel('Who’s playing?').fill(SHEET);
  const people = page.getByRole('list', { name: 'The people on the list' }).locator('bdi');
  await expect(people).toHaveText(['Ann Lee', 'Bo Diaz', 'Cy Oh', 'Di Ng']);
  await page.getByRole('checkbox', { name: 'Invited by' }).check();
  await expect(people).toHaveText(['Sam Roe', 'Pat Kay', 'Lou Fox', 'Max Poe']);
  for (const name of ['last_name', 'first_name'])
    await page.getByRole('checkbox', { name }).check();
  await expect(table.text('1 person has said they can’t come')).toBeVisible();
  await table.button('Take them off').click();
  await table.button('Remove Di Ng').click();
  await page.reload();
  await expect(people).toHaveText(['Ann Lee', 'Cy Oh']);
  await table.button('Start event').click();
  await expect(page.getByTestId('standing-name')).toHaveText(['Ann Lee', 'Cy Oh']);
});

test('a paste that is too long is refused, and leaves the list as it was', async ({
  table,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('/event/new?players=Ann,Bo');
  const roster = page.getByLabel('Who’s playing?');
  await page.evaluate(() => navigator.clipboard.writeText('A\n'.repeat(150_000)));
  await roster.press('ControlOrMeta+v');
  await expect(page.getByRole('alert')).toContainText('300,000 characters, too many to read');
  await expect(roster).toHaveValue('Ann\nBo');
  await table.button('Start event').click();
  await expect(page.getByTestId('event-seat')).toHaveCount(2);
  await page.goto('/event/new');
  await roster.fill('one thing, then another, '.repeat(1600));
  await expect(page.getByRole('alert')).toContainText('an event can have up to 200');
});
