import { Table, expect, test } from '../browser/support/table';
import { EIGHT } from '../unit/support/simulate';
import { percentile, reportTime } from './report';
import { installed, timeVisits } from './visits';

const VISITS = 15;

test('reopening a game', async ({ browser }) => {
  let address;
  const setup = `/new?rules=joey-bernie&advice=on&players=${EIGHT}`;
  const device = await installed(browser, setup, async (page) => {
    const table = new Table(page);
    await table.button('Start game').click();
    await table.turns(...Array.from({ length: 24 }, (_, turn) => (turn % 5 ? 600 : 'F')));
    await expect(table.text('Round 4')).toBeVisible();
    await table.saved();
    address = page.url();
  });
  const [times] = await timeVisits(VISITS, { device, address, sight: 'the pad' });
  await device.close();
  reportTime(`Reopening a game, slowed, median of ${VISITS}`, percentile(times, 0.5), 300);
});
