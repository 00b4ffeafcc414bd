import { Table, expect, test } from '../browser/support/table';
import { EIGHT } from '../unit/support/simulate';
import { BASELINE, serveBaseline } from './baseline';
import { percentile, report } from './report';
import { installed, timeVisits } from './visits';

const VISITS = 15;

/** The game is played and not imported, since the two apps store different formats. */
async function visitToGame(browser, home) {
  const visit = { sight: 'the pad' };
  const setup = `${home}new?rules=joey-bernie&advice=on&players=${EIGHT}`;
  visit.device = await installed(browser, setup, async (page) => {
    const table = new Table(page);
    await table.button('Start game').click();
    await table.turns(...Array.from({ length: 24 }, (_, turn) => (turn % 5 ? 600 : 'F')));
    await expect(table.text('Round 4')).toBeVisible();
    await table.saved();
    visit.address = page.url();
  });
  return visit;
}

test(`reopening a game, against ${BASELINE}`, async ({ browser, baseURL }) => {
  const baseline = await serveBaseline();
  try {
    const visits = [
      await visitToGame(browser, `${baseURL}/`),
      await visitToGame(browser, baseline.url),
    ];
    const times = await timeVisits(VISITS, ...visits);
    const [today, before] = times.map((each) => percentile(each, 0.5));
    report(`Reopening a game, slowed, median of ${VISITS}`, today, 'ms');
    report(`The same in ${BASELINE}`, before, 'ms');
    report(`Reopening a game, over ${BASELINE}`, today / before, 'times', 1);
    for (const { device } of visits) await device.close();
  } finally {
    baseline.stop();
  }
});
