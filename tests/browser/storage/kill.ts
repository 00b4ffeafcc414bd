import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { PRESETS } from '$lib/rules/presets';
import { seeded } from '../../unit/advice/table';
import { nextTap, simulate } from '../../unit/support/simulate';
import { tryTap, value } from '../../unit/support/table';
import { Table, expect } from '../support/table';

const tapsOf = (game) =>
  [...game.entries.map(({ play }) => play.taps), game.draft?.taps ?? '']
    .join('')
    .replaceAll(' ', '');

async function killProcesses(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return async () => {
    const closed = context.waitForEvent('close');
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It ended with its parent.
      }
    }
    await closed;
  };
}

/**
 * Plays one game in a profile on disk, and kills the browser at random taps. Each reopening must
 * find a prefix of what was entered, with all that had been saved. Returns the taps lost by each.
 */
export async function playThroughKills({ kills, launchOptions, baseURL }) {
  const profile = mkdtempSync(join(tmpdir(), 'farkle-profile-'));
  const random = seeded(kills);
  const launch = async () => {
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions, baseURL });
    return new Table(context.pages()[0]);
  };
  let game = simulate({ rules: { ...PRESETS.farkel, target: 100_000 }, until: () => true });
  let table = await launch();
  const play = async (count) => {
    for (let tap = 0; tap < count; tap++) {
      const next = nextTap(game, random);
      game = value(tryTap(game, next, 0));
      await table.keys(next);
    }
  };
  const lost = [];
  try {
    await table.load(game);
    while (lost.length < kills) {
      await table.page.goto(`/game?id=${game.id}`);
      await expect(table.button('Farkle')).toBeVisible();
      const kill = await killProcesses(table.page.context());
      await play(1 + random() * 12);
      await table.saved();
      const saved = tapsOf(game);
      await play(random() * 12);
      await kill();

      const entered = tapsOf(game);
      table = await launch();
      await table.page.goto('/history');
      const { games, damaged } = JSON.parse(await table.download('Export backup'));
      expect({ games: games.length, damaged }).toEqual({ games: 1, damaged: [] });
      [game] = games;
      const found = tapsOf(game);
      expect(entered.slice(0, found.length)).toBe(found);
      expect(found.length).toBeGreaterThanOrEqual(saved.length);
      lost.push(entered.length - found.length);
    }
  } finally {
    // A browser that was killed cannot be closed, and that must not hide the real failure.
    await table.page
      .context()
      .close()
      .catch(() => undefined);
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  return lost;
}
