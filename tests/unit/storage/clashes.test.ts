import { beforeEach, expect, test } from 'vitest';
import { start, totals, turns, typed, value } from '../support/table';
import { openPage, wipeDevice } from './device';

beforeEach(wipeDevice);

const GAME = turns(start('farkel', 'AB'), '=500');
const bank = (active, score) => expect(active.act({ kind: 'taps', taps: typed(score) })).toBeNull();

async function allTotals() {
  const page = await openPage();
  const { games } = await page.allGames();
  const opened = await Promise.all(games.map(({ id }) => page.openGame(id)));
  return opened.map((active) => totals(value(active).game)).sort((a, b) => a[1] - b[1]);
}

test.each([
  [[100], [200], [700, 100]],
  [[100], [200, 300], [700, 400]],
  [
    [100, 200],
    [300, 400],
    [1100, 400],
  ],
])(
  'with %j being written and %j banked meanwhile, one copy has all that lost to an import',
  async (early, late, kept) => {
    const [playing, importing] = [await openPage(), await openPage()];
    const active = playing.addGame(GAME);
    await active.save();
    await importing.importBackup({ games: [turns(GAME, '=900')] });

    for (const score of early) bank(active, score);
    const saving = active.save();
    for (const score of late) bank(active, score);
    await saving;
    expect(await allTotals()).toEqual([kept, [500, 900]]);
    expect(totals(active.game)).toEqual([500, 900]);
    bank(active, 50);
    expect(totals(value(await playing.openGame(active.clash.copyId)).game)).toEqual(kept);
  },
);

test('the game on the screen is exported unsaved, whatever other games were opened since', async () => {
  const page = await openPage();
  const other = start('farkel', 'XY');
  await page.importBackup({ games: [GAME, other] });
  const active = value(await page.openGame(GAME.id));
  page.showGame(active);
  await page.openGame(other.id);
  bank(active, 300);
  expect(page.unsavedGames().map(totals)).toEqual([[500, 300]]);
  expect(value(await page.openGame(GAME.id))).toBe(active);
});
