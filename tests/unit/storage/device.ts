import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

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
  return {
    ...(await import('$lib/storage/read-backup')),
    ...(await import('$lib/storage/bin')),
    ...(await import('$lib/storage/database')),
    ...(await import('$lib/storage/export')),
    ...(await import('$lib/storage/import')),
    ...(await import('$lib/storage/library')),
    ...(await import('$lib/storage/listings')),
    ...(await import('$lib/storage/rule-sets')),
  };
}

export const backup = (games, ruleSets = []) => ({ games, ruleSets, damaged: [] });
