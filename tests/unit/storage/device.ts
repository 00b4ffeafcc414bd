import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { accept } from '$lib/util/result';
import { wholeBackup } from '../support/backups';

function newLocalStorage() {
  const storage = {};
  return Object.setPrototypeOf(storage, {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  });
}

/** A browser that has never seen the app. */
export function wipeDevice() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', newLocalStorage());
  vi.stubGlobal('navigator', {});
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
}

/** The storage code as a newly loaded page has it. */
export async function openPage() {
  vi.resetModules();
  const { openBackup } = await import('$lib/formats/read-backup');
  const { importBackup } = await import('$lib/storage/library/import');
  return {
    readBackup: (file) => wholeBackup(openBackup(file)),
    importBackup: ({ games = [], ...rest }, options) =>
      importBackup({ ...rest, batches: [async () => accept(games)] }, options),
    importFile: async (file) => importBackup((await openBackup(file)).value),
    ...(await import('$lib/storage/library/people.svelte')),
    ...(await import('$lib/storage/health.svelte')),
    ...(await import('$lib/storage/library/bin')),
    ...(await import('$lib/storage/database/database')),
    ...(await import('$lib/storage/library/export')),
    ...(await import('$lib/storage/play/open-games')),
    ...(await import('$lib/storage/library/listings')),
    ...(await import('$lib/storage/library/rule-sets')),
    ...(await import('$lib/storage/library/rematch')),
  };
}

export const backup = (games, ruleSets = []) => ({ games, ruleSets, damaged: [] });
