// npm runs this before it packs the app, which it also does to install it from a git URL.
import { relative } from 'node:path';
import { ensureBuild } from './setup/build.js';
import { undoLinkToTemporaryClone } from './setup/global-link.js';
import { root } from './setup/run.js';

const { npm_command: command, npm_config_local_prefix: project = '' } = process.env;

// It runs after a plain `npm install` in a checkout too, where nobody has asked for a build.
const installingCheckout = ['install', 'ci'].includes(command) && relative(project, root) === '';
if (!installingCheckout) {
  ensureBuild();
  undoLinkToTemporaryClone();
}
