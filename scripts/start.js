import { ensureBuild } from './setup/build.js';
import { withNpmFlags } from './setup/npm-flags.js';

ensureBuild();
process.argv.push(...withNpmFlags(process.argv.splice(2), process.env));
await import('../bin/farkle-scorekeeper.js');
