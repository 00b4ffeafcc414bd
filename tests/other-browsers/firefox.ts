import { firefox } from '@playwright/test';
import { findCommand } from '../../scripts/setup/browser.js';

export async function openFirefox() {
  const executablePath = findCommand('firefox-esr', 'firefox');
  if (!executablePath)
    throw new Error('Firefox is missing. On Debian: sudo apt-get install firefox-esr');
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  const page = await browser.newPage({ hasTouch: false, serviceWorkers: 'allow' });
  return {
    goto: (url) => page.goto(url),
    click: (xpath) => page.locator(`xpath=${xpath}`).first().click(),
    keys: (keys) => page.keyboard.type(keys),
    read: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}
