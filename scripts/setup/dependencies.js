import { readJson, run, runTool, stop, TO_STDERR } from './run.js';

/** Leaves the checkout with the locked dependencies and the types that SvelteKit generates. */
export function ensureDependencies() {
  requireSupportedNode();
  if (!matchesLockfile()) install();
  if (!readJson('.svelte-kit', 'tsconfig.json')) {
    runTool('@sveltejs/kit', ['sync'], { stdio: TO_STDERR });
  }
}

function requireSupportedNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    stop(`Farkle Scorekeeper needs Node ${oldest} or newer, and this is ${process.versions.node}.`);
  }
}

function matchesLockfile() {
  const lockfile = readJson('package-lock.json');
  if (!lockfile) stop('package-lock.json is missing or damaged. Restore it from git.');
  return Object.entries(lockfile.packages)
    .filter(([path, locked]) => path !== '' && !locked.optional)
    .every(([path, locked]) => readJson(path, 'package.json')?.version === locked.version);
}

function install() {
  console.error('Installing dependencies…');
  const command = [
    'npm ci --no-audit --no-fund',
    // NODE_ENV=production would leave out the build tools.
    '--include=dev',
    // Our own `prepare` script would bring us back here.
    '--ignore-scripts',
    // An outer `npm install --global` or `npm pack --dry-run` hands its flags down.
    '--global=false --location=project --dry-run=false',
  ].join(' ');
  if (!run(command, [], { shell: true, stdio: TO_STDERR })) {
    stop('The dependencies could not be installed; npm gives the cause above.');
  }
}
