import { test } from '@playwright/test';
import { playerOn } from './player';
import { openWebKit } from './webkit';

/** Keeps the next write from ever ending, and goes to this address as soon as it begins. */
function leaveDuringWrite(address) {
  const { prototype } = IDBTransaction;
  const { objectStore } = prototype;
  prototype.objectStore = function (name) {
    if (this.mode === 'readwrite') {
      prototype.objectStore = objectStore;
      const keepBusy = () => (this.objectStore('games').count().onsuccess = keepBusy);
      keepBusy();
      location.href = address;
    }
    return objectStore.call(this, name);
  };
}

test('WebKit opens a game that was left in the middle of a write', async ({ baseURL }) => {
  const browser = await openWebKit();
  const { shows, press } = playerOn(browser);
  try {
    await browser.goto(`${baseURL}/new?players=Ann,Bo`);
    await press('Start game', 'Farkle');
    await shows('Farkle!');
    const sheet = (await browser.read('location.href')).replace('/game', '/sheet');
    await browser.read(`(${leaveDuringWrite})('${sheet}')`);
    await browser.keys('F');
    await shows('Round 2: Ann to play');
  } finally {
    await browser.close();
  }
});
