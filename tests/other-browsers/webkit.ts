import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.js';
import { findCommand } from '../../scripts/setup/browser.js';
import { expect } from './player';

/** WebDriver's code for the key. */
const ENTER = '\uE007';

function findMiniBrowser() {
  const libraries = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return libraries
    .flatMap((folder) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find(existsSync);
}

/** Starts the browser on a virtual screen, and its driver on `port`. Gives a function that stops both. */
async function startPrograms(port) {
  const browser = findMiniBrowser();
  if (!browser || !['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => findCommand(name))) {
    throw new Error(
      'WebKit is missing. On Debian: sudo apt-get install webkit2gtk-driver xvfb xauth',
    );
  }
  const inspector = `127.0.0.1:${await freePort()}`;
  const home = mkdtempSync(join(tmpdir(), 'farkle-webkit-'));
  const options = {
    detached: true,
    env: { ...process.env, HOME: home, TMPDIR: home, WEBKIT_INSPECTOR_SERVER: inspector },
  };
  const children = [
    spawn('xvfb-run', ['--auto-servernum', browser, '--automation'], options),
    spawn(
      'WebKitWebDriver',
      ['--host=127.0.0.1', `--port=${port}`, `--target=${inspector}`],
      options,
    ),
  ];
  // The output closes only when the browser's own processes, which write to its home, have gone too.
  const closed = children.map((child) => {
    for (const output of [child.stdout, child.stderr]) output.resume();
    return once(child, 'close');
  });
  return async () => {
    for (const { pid, exitCode, signalCode } of children)
      if (exitCode === null && signalCode === null) process.kill(-pid);
    await Promise.all(closed);
    rmSync(home, { recursive: true });
  };
}

/** The first visible match, once a click would land on it. WebDriver waits for none of this. */
function findClickable(xpath) {
  const matches = document.evaluate(xpath, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const control = Array.from({ length: matches.snapshotLength }, (_, index) =>
    matches.snapshotItem(index),
  ).find((match) => match.checkVisibility());
  if (!control || control.disabled) return null;
  const isMoving = document
    .getAnimations()
    .some(({ playState, effect }) => playState === 'running' && effect.target.contains(control));
  control.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  return !isMoving && control.contains(hit) ? control : null;
}

/** MiniBrowser asks where to save a file in a window that WebDriver cannot reach, so this takes it. */
function catchDownload() {
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  window.downloaded = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      if (this.download) resolve(blobs.get(this.href).text());
    };
  });
}

/** WebKitGTK, driven over WebDriver. */
export async function openWebKit() {
  const port = await freePort();
  const close = await startPrograms(port);

  let session = '';
  async function send(path, body = {}) {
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
    .toPass({ intervals: [250], timeout: 60_000 })
    .catch(async (error) => {
      await close();
      throw error;
    });
  await send('/timeouts', { implicit: 30_000 });

  const read = (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] });
  const pathOf = (element) => `/element/${Object.values(element)[0]}`;
  return {
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh'),
    async click(xpath) {
      let control;
      const find = async () =>
        (control = await read(`(${findClickable})(${JSON.stringify(xpath)})`));
      await expect.poll(find, `Nothing to click at ${xpath}`).not.toBeNull();
      await send(`${pathOf(control)}/click`);
    },
    keys(keys) {
      const actions = [...keys.replaceAll('\n', ENTER)].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return send('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    read,
    async chooseFile(xpath, text) {
      const input = await send('/element', { using: 'xpath', value: xpath });
      await send(`${pathOf(input)}/value`, { text });
    },
    async download(start) {
      await read(`(${catchDownload})()`);
      await start();
      return read('window.downloaded');
    },
    close,
  };
}
