import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/run.js';
import { listFiles } from './list-files.js';

const FOLDERS = ['src', 'static', 'scripts/build', 'scripts/words'];
const FILES = [
  'LICENSE',
  'bin/lib/relays.js',
  'package.json',
  'package-lock.json',
  'svelte.config.js',
  'vite.config.ts',
];

/**
 * A hash of all that goes into a build. As the build's version it shows when the build is stale,
 * and keeps a rebuild of the same source from being offered to players as an update.
 */
export function fingerprint() {
  const inFolders = FOLDERS.flatMap((folder) =>
    listFiles(join(root, folder)).map((file) => `${folder}/${file}`),
  );
  const hash = createHash('sha256').update(
    JSON.stringify([process.env.BASE_PATH, process.env.RELAY_URL]),
  );
  for (const file of [...FILES, ...inFolders]) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex').slice(0, 12);
}
