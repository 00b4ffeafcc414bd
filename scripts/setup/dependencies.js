import { readJson, run, runTool, stop, TO_STDERR } from './run.js';
import { satisfies } from './node-range.js';

/** Leaves the checkout with the locked dependencies and the types that SvelteKit generates. */
export function ensureDependencies() {
  requireSupportedNode();
  if (!matchesLockfile() || !bindingsLoad()) install();
  if (!readJson('.svelte-kit', 'tsconfig.json')) {
    runTool('@sveltejs/kit', ['sync'], { stdio: TO_STDERR });
  }
}

function requireSupportedNode() {
  const range = readJson('package.json').engines.node;
  if (!satisfies(process.versions.node, range)) {
    stop(`Farkle Scorekeeper needs Node ${range}, and this is ${process.versions.node}.`);
  }
}

/** npm silently leaves out the bundler's native part when it installs under another Node or system. */
function bindingsLoad() {
  const probe = "await import('rolldown'); await import('lightningcss');";
  return run(process.execPath, ['--input-type=module', '--eval', probe], { stdio: 'ignore' });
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
