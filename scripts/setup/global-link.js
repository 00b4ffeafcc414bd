import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { readJson, root } from './run.js';

/**
 * During `npm install --global <git URL>`, npm links the package's global folder to its temporary
 * clone, unpacks through the link and then deletes the clone. This puts a real folder back.
 */
export function undoLinkToTemporaryClone() {
  const { npm_config_global_prefix: prefix, npm_config_cache: cache } = process.env;
  if (!prefix || !cache) return;

  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(prefix, modules, readJson('package.json').name);
  if (!existsSync(installed) || !existsSync(cache)) return;

  const here = realpathSync(root);
  const isTemporary = here.startsWith(join(realpathSync(cache), '_cacache') + sep);
  if (!isTemporary || realpathSync(installed) !== here) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
