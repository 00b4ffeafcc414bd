import { ensureBuild } from './setup/build.js';

ensureBuild();
await import('../bin/farkle-scorekeeper.js');
