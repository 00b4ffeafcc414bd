import { beforeEach, expect, test, vi } from 'vitest';
import { newPerson } from '$lib/reports/people/people';
import { PRESETS } from '$lib/rules/presets';
import { start } from '../support/table';
import { backup, openPage, wipeDevice } from './device';

const GAME = start();
const SET = { id: 'set', rules: { ...PRESETS.zilch, name: 'Ours' } };

beforeEach(wipeDevice);

test.each([
  ['saving a rule set', 1, (page) => page.saveRuleSet({ ...SET, id: 'another' })],
  ['deleting a rule set', 1, (page) => page.deleteRuleSet(SET.id)],
  ['adding a person', 1, (page) => page.register.add([newPerson({ id: 'new', name: 'Di' })])],
  ['deleting a game', 1, (page) => page.deleteGame(GAME.id)],
  ['rebuilding a listing', 0, (page) => page.rebuildListings([GAME.id])],
])('%s tells other tabs %i times', async (_, times, write) => {
  const page = await openPage();
  await page.importBackup(backup([GAME], [SET]));
  const told = vi.spyOn(BroadcastChannel.prototype, 'postMessage');
  await write(page);
  // Dexie has messages of its own, which are never null.
  expect(told.mock.calls.filter(([message]) => message === null)).toHaveLength(times);
});
