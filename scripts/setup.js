// Gets what an npm script needs: always the dependencies, and each further thing that is named.
import { ensureBrowser } from './setup/browser.js';
import { ensureBuild } from './setup/build.js';
import { ensureDependencies } from './setup/dependencies.js';

const needs = process.argv.slice(2);
if (needs.includes('build')) ensureBuild();
else ensureDependencies();
if (needs.includes('browser')) await ensureBrowser();
