import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { findCommand } from '../../scripts/setup/browser.js';

function findMiniBrowser() {
  const libraries = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return libraries
    .flatMap((folder) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);
}

/** WebKitGTK on a virtual screen, driven over WebDriver. */
export async function openWebKit() {
  const browser = findMiniBrowser();
  if (!browser || !findCommand('WebKitWebDriver') || !findCommand('xvfb-run')) {
    throw new Error('WebKit is missing. On Debian: sudo apt-get install webkit2gtk-driver xvfb');
  }
  const [inspector, port] = [`127.0.0.1:${await freePort()}`, await freePort()];
  const home = mkdtempSync(join(tmpdir(), 'farkle-webkit-'));
  const options = {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, WEBKIT_INSPECTOR_SERVER: inspector },
  };
  const children = [
    spawn('xvfb-run', ['--auto-servernum', browser, '--automation'], options),
    spawn(
      'WebKitWebDriver',
      ['--host=127.0.0.1', `--port=${port}`, `--target=${inspector}`],
      options,
    ),
  ];
  const close = () => {
    for (const { pid } of children) process.kill(-pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  let session = '';
  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  // The browser and its driver say nothing when they are ready.
  await expect(async () => (session = `/${(await send('', { capabilities: {} })).sessionId}`))
    .toPass({ timeout: 60_000 })
    .catch((error) => {
      close();
      throw error;
    });
  await send('/timeouts', { implicit: 10_000 });

  return {
    goto: (url) => send('/url', { url }),
    click: async (xpath) => {
      const [id] = Object.values(await send('/element', { using: 'xpath', value: xpath }));
      await send(`/element/${id}/click`, {});
    },
    keys: (keys) => {
      const actions = [...keys].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return send('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    read: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    close,
  };
}
