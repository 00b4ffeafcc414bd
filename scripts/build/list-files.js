import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every file under a folder, as sorted relative paths with forward slashes. */
export function listFiles(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}
