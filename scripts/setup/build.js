import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../build/fingerprint.js';
import { ensureDependencies } from './dependencies.js';
import { readJson, root, runTool, stop, TO_STDERR } from './run.js';

/** Leaves a production build of the current source in `build`. */
export function ensureBuild() {
  ensureDependencies();
  if (readJson('build', '_app', 'version.json')?.version === fingerprint()) return;

  console.error('Building the app…');
  const env = { ...process.env, NODE_ENV: 'production' };
  if (!runTool('vite', ['build', '--logLevel', 'warn'], { env, stdio: TO_STDERR })) {
    // Half a build must not pass for a current one next time.
    rmSync(join(root, 'build'), { recursive: true, force: true });
    stop('The app could not be built; the cause is above.');
  }
}
