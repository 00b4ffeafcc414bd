import { beforeEach, expect, test } from 'vitest';
import { start, totals, turns, value } from '../support/table';
import { openPage, wipeDevice } from './device';

beforeEach(wipeDevice);

async function withPinnedGame() {
  const page = await openPage();
  const active = page.addGame(turns(start('farkel', 'AB'), '=500'));
  page.pinGames([active]);
  await active.save();
  return { page, active, id: active.game.id };
}

test('a pinned game is brought up to an import, and stays the object that screens get', async () => {
  const { page, active, id } = await withPinnedGame();
  await page.importBackup({ games: [turns(active.game, '=600')] });
  await page.refreshGames([active]);
  expect(totals(active.game)).toEqual([500, 600]);
  expect(value(await page.openGame(id))).toBe(active);
});

test('one that is deleted does not open until it is restored, and then saves its next turn', async () => {
  const { page, active, id } = await withPinnedGame();
  await page.deleteGame(id);
  await page.refreshGames([active]);
  expect((await page.openGame(id)).refusal).toEqual({ code: 'deleted' });
  expect(value(await page.findGame(id))).toBe(active);

  await page.importBackup({ games: [active.game] });
  expect(value(await page.openGame(id))).toBe(active);
  active.replace(turns(active.game, '=600'));
  await active.save();
  expect(totals(value(await (await openPage()).openGame(id)).game)).toEqual([500, 600]);
});
