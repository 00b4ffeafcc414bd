import { beforeEach, expect, test } from 'vitest';
import { start, totals, turns, typed, value } from '../table';
import { openPage, wipeDevice } from './device';

beforeEach(wipeDevice);

const GAME = turns(start('farkel', 'AB'), '=500');
const bank = (live, score) => expect(live.act({ kind: 'taps', taps: typed(score) })).toBeNull();

async function allTotals() {
  const page = await openPage();
  const { games } = await page.allGames();
  const opened = await Promise.all(games.map(({ id }) => page.openGame(id)));
  return opened.map((live) => totals(value(live).game)).sort((a, b) => a[1] - b[1]);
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
    const live = playing.addGame(GAME);
    await live.save();
    await importing.importBackup({ games: [turns(GAME, '=900')] });

    for (const score of early) bank(live, score);
    const saving = live.save();
    for (const score of late) bank(live, score);
    await saving;
    expect(await allTotals()).toEqual([kept, [500, 900]]);
    expect(totals(live.game)).toEqual([500, 900]);
    bank(live, 50);
    expect(totals(value(await playing.openGame(live.clash.copyId)).game)).toEqual(kept);
  },
);

test('the game on the screen is exported unsaved, whatever other games were opened since', async () => {
  const page = await openPage();
  const other = start('farkel', 'XY');
  await page.importBackup({ games: [GAME, other] });
  const live = value(await page.openGame(GAME.id));
  page.showGame(live);
  await page.openGame(other.id);
  bank(live, 300);
  expect(page.unsavedGames().map(totals)).toEqual([[500, 300]]);
  expect(value(await page.openGame(GAME.id))).toBe(live);
});
