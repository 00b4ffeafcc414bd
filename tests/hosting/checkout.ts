import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';

export const readYaml = (file) => parse(readFileSync(file, 'utf8'));

/**
 * A folder with what Docker is given of the source, and the installed libraries, to save fetching
 * them. Only its owner may read the source, as after a clone under umask 077.
 */
export function copyOfSource() {
  const folder = mkdtempSync(join(tmpdir(), 'farkle-hosting-'));
  const included = readFileSync('.dockerignore', 'utf8').match(/(?<=^!).+/gm);
  for (const path of [...included, 'node_modules'])
    cpSync(path, join(folder, path), { recursive: true, verbatimSymlinks: true });
  execFileSync('chmod', ['-R', 'go=', ...included], { cwd: folder });
  return folder;
}

/** Runs a step of a build, without the settings of the npm script that is running the tests. */
export function runStep(command, cwd, settings = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache))/.test(name),
  );
  execSync(command, { cwd, env: { ...Object.fromEntries(inherited), ...settings }, stdio: 'pipe' });
}
