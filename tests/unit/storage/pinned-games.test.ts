import { beforeEach, expect, test } from 'vitest';
import { start, totals, turns, value } from '../table';
import { openPage, wipeDevice } from './device';

beforeEach(wipeDevice);

async function withPinnedGame() {
  const page = await openPage();
  const live = page.addGame(turns(start('farkel', 'AB'), '=500'));
  page.pinGames([live]);
  await live.save();
  return { page, live, id: live.game.id };
}

test('a pinned game is brought up to an import, and stays the object that screens get', async () => {
  const { page, live, id } = await withPinnedGame();
  await page.importBackup({ games: [turns(live.game, '=600')] });
  await page.refreshGames([live]);
  expect(totals(live.game)).toEqual([500, 600]);
  expect(value(await page.openGame(id))).toBe(live);
});

test('one that is deleted does not open until it is restored, and then saves its next turn', async () => {
  const { page, live, id } = await withPinnedGame();
  await page.deleteGame(id);
  await page.refreshGames([live]);
  expect((await page.openGame(id)).refusal).toEqual({ code: 'deleted' });
  expect(value(await page.findGame(id))).toBe(live);

  await page.importBackup({ games: [live.game] });
  expect(value(await page.openGame(id))).toBe(live);
  live.replace(turns(live.game, '=600'));
  await live.save();
  expect(totals(value(await (await openPage()).openGame(id)).game)).toEqual([500, 600]);
});
