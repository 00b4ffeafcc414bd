import { execFileSync, execSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';

/** The commit that today's app must be no slower than. */
export const BASELINE = '1ba3a2c';

const FOLDER = `.baseline/${BASELINE}`;

/** Serves that commit's app with its own command. The first call unpacks, installs and builds it. */
export async function serveBaseline() {
  if (!existsSync(`${FOLDER}/package.json`)) {
    mkdirSync(FOLDER, { recursive: true });
    const input = execFileSync('git', ['archive', BASELINE], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: FOLDER, input });
  }
  execSync('npm run build', { cwd: FOLDER, stdio: 'pipe' });

  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const command = ['bin/farkle-scorekeeper.js', '--port', String(port)];
  const server = spawn(process.execPath, command, { cwd: FOLDER, stdio: 'ignore' });
  await expect(() => fetch(url)).toPass({ timeout: 20_000 });
  return { url, stop: () => server.kill() };
}
