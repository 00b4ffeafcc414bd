import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firefox } from '@playwright/test';
import { findCommand } from '../../scripts/setup/browser.js';
import { expect } from './player';

/** Debian's Firefox, driven by Playwright. */
export async function openFirefox() {
  const executablePath = findCommand('firefox-esr', 'firefox');
  if (!executablePath)
    throw new Error('Firefox is missing. On Debian: sudo apt-get install firefox-esr');
  const downloadsPath = mkdtempSync(join(tmpdir(), 'farkle-firefox-'));
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, downloadsPath });
  const page = await browser.newPage({ hasTouch: false, serviceWorkers: 'allow' });
  const find = (xpath) => page.locator(`xpath=${xpath}`);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (xpath) => find(xpath).filter({ visible: true }).first().click(),
    keys: (keys) => page.keyboard.type(keys),
    read: (expression) => page.evaluate(expression),
    chooseFile: (xpath, path) => find(xpath).setInputFiles(path),
    async download(start) {
      await start();
      // Playwright hears nothing of this download. Its file is empty until all of it has come.
      let text = '';
      await expect(() => {
        const name = readdirSync(downloadsPath).find((each) => !each.endsWith('.part'));
        text = readFileSync(join(downloadsPath, name), 'utf8');
        expect(text).not.toBe('');
      }).toPass({ intervals: [100], timeout: 45_000 });
      return text;
    },
    async close() {
      await browser.close();
      rmSync(downloadsPath, { recursive: true, force: true });
    },
  };
}
