import { beforeEach, expect, test } from 'vitest';
import { asStored, change, leave, start, taps } from '../support/table';
import { backup, openPage, wipeDevice } from './device';

beforeEach(wipeDevice);

test('a listing that gave a place to somebody who sat out is rebuilt, and stays where it was', async () => {
  const game = asStored(change(taps(leave(start(), 'C'), '=500 B F'), { kind: 'end' }));
  const page = await openPage();
  await page.importBackup(backup([game]));
  const [current] = (await page.allGames()).games;
  const { version: _, players, formerPlayers, ...rest } = current;
  const last = { ...formerPlayers[0], side: 'C', total: 0, won: false };
  const outdated = { ...rest, players: [...players, last], formerPlayers: [] };

  for (const list of [page.allGames, () => page.currentGames(3), () => page.recentGames(3)]) {
    await page.transact((db) => db.listings.put(outdated));
    expect((await list()).games).toEqual([current]);
  }
  expect(await page.query((db) => db.listings.toArray())).toEqual([current]);
  expect(players.map(({ id }) => id)).toEqual(['A', 'B']);
});
