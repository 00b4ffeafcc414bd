import { test } from './engines';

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

test('WebKit opens a game that was left in the middle of a write', async ({ newPlayer }) => {
  const player = await newPlayer('WebKit');
  await player.start();
  await player.press('Farkle');
  await player.shows('Farkle!');
  // Otherwise the write that is caught could be this first farkle's.
  await player.poll('Object.keys(localStorage).join()').not.toContain('unsaved');
  const sheet = (await player.address()).replace('/game', '/sheet');
  await player.read(`(${leaveDuringWrite})('${sheet}')`);
  await player.keys('F');
  await player.shows('Round 2: Ann to play');
});
