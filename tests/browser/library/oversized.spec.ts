import { expect, test } from '../support/table';

const names = (count) => Array.from({ length: count }, (_, index) => `P${index}`);
const LONG = 'x'.repeat(5000);

test('an address with too many players seats none of them, and says why', async ({
  table,
  page,
}) => {
  await page.goto(`/new?players=${names(1500)}&teams=700`);
  await expect(page.getByRole('alert')).toHaveText(
    'That list has 1,500 names, and a game can have up to 20 players.',
  );
  await expect(page.getByRole('textbox', { name: 'Player' })).toHaveValue('');
  await table.start('farkel', names(20).join());
  await expect(page.getByTestId('standing')).toHaveCount(20);
});

test('an oversized part of an address is named, and not repeated in full', async ({
  table,
  page,
}) => {
  for (const [address, said] of [
    [`/new?players=A,B&teams=${LONG}`, `“teams=${LONG.slice(0, 40)}…” in the address`],
    [`/new?advice=${LONG}`, `“advice=${LONG.slice(0, 40)}…” in the address`],
    [`/new?players=A,${LONG}`, 'That’s 5,000 characters'],
    [`/new?players=A,B&start=${names(1500)}`, '“start” in the address needs 2 figures'],
    [`/new?players=A,B&paper=${names(1500)}`, '“paper” in the address needs 2 totals'],
    [`/referee?dice=${'1'.repeat(5000)}`, 'That’s 5,000 dice'],
    [`/event/new?players=${names(1500)}`, 'That’s 1,500 names'],
  ]) {
    await page.goto(address);
    await expect(table.text(said)).toBeVisible();
  }
});

test('a roster too long to read is refused', async ({ table, page }) => {
  await page.goto('/event/new');
  const roster = page.getByLabel('Who’s playing?');
  await roster.fill('Ann, '.repeat(30_000));
  await table.button('Start event').click();
  await expect(roster).toHaveAccessibleDescription(/150,000 characters/);
});
