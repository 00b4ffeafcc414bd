import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Set-up reports on stderr, which leaves stdout to the command asked for (`npm pack --json`). */
export const TO_STDERR = ['ignore', 2, 2];

/** Parses a JSON file of the checkout, or gives undefined if it is missing or half written. */
export function readJson(...path) {
  try {
    return JSON.parse(readFileSync(join(root, ...path), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Runs a program in the checkout and says whether it succeeded. */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

/** Runs a dependency's command through Node, because its shim needs a shell on Windows. */
export function runTool(name, args, options) {
  const { bin } = readJson('node_modules', name, 'package.json');
  const script = typeof bin === 'string' ? bin : Object.values(bin)[0];
  return run(process.execPath, [join(root, 'node_modules', name, script), ...args], options);
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
