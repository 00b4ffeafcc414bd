import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { catalogue } from './scripts/build/catalogue.js';
import { chunkNames } from './scripts/build/chunk-names.js';
import { compileHint } from './scripts/build/compile-hint.js';
import { noteLibraries } from './scripts/build/libraries.js';

/**
 * Routes split the code. Left at that, a game would fetch over a hundred small shared files, which
 * is a tenth larger and takes nearly half as long again to open, so shared code goes in two.
 */
const groups = [
  // This runs before the catalogue is loaded, and so must be apart from all that has words.
  { name: 'start', test: /hooks\.client|node_modules[\\/](svelte|@sveltejs)[\\/]/ },
  // A group takes in all that its modules import, and most screens use much of what these do.
  { name: 'common', test: /\b(PlayScreen|GameLoader|Field|routes[\\/]\+layout)\.svelte$/ },
];

/**
 * All styles go in one small file. Split by screen, those of a part that loads on demand are
 * linked from its route's page all the same, and Vite never asks again for one that failed.
 */
const styles = { name: 'styles', test: /\.css$/ };

export default defineConfig({
  plugins: [
    sveltekit(),
    catalogue,
    chunkNames,
    noteLibraries(),
    compileHint(groups.map(({ name }) => name)),
  ],
  // Dexie's default build is compiled for browsers far older than this app runs in.
  resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } },
  worker: { format: 'es', plugins: () => [noteLibraries()] },
  build: { reportCompressedSize: false, rolldownOptions: { checks: { bundlerTimings: false } } },
  // Only for the browser: grouped with the screens, the server hook would load them as it prerenders.
  environments: {
    client: {
      build: {
        rolldownOptions: {
          output: { codeSplitting: { groups: [styles, ...groups] } },
        },
      },
    },
  },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/support/in-english.ts'],
    // By default one core is left idle, which on a machine with two doubles the time.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    tags: [{ name: 'slow', description: 'A long, exhaustive check, which `npm test` leaves out.' }],
  },
});
