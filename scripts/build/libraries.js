import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultMatch, licensePlugin } from 'rolldown-license-plugin';
import { readJson, root } from '../setup/run.js';

/** Vite bundles its configuration, so its plugins have another copy of this module than the adapter. */
const bundled = (globalThis[Symbol.for('farkle-scorekeeper.libraries')] ??= new Map());

/** What is known of libraries that come without a licence file, or that are not installed. */
const KNOWN = {
  '@tensorflow/tfjs-core': { credit: 'Copyright Google LLC' },
  '@tensorflow/tfjs-backend-cpu': { credit: 'Copyright Google LLC' },
  '@tensorflow/tfjs-backend-wasm': { credit: 'Copyright Google LLC' },
  '@jspm/core': { license: 'Apache-2.0' },
  'esbuild-plugin-polyfill-node': { license: 'MIT', credit: 'By Fatih Aygün' },
  XNNPACK: {
    license: 'BSD-3-Clause',
    credit: 'Copyright (c) Facebook, Inc. and its affiliates. Copyright 2019 Google LLC',
  },
};

/** Libraries that arrive already built, with others inside them that no bundler can see. */
const CONTENTS = {
  mqtt: () => [...packagesNamedIn('node_modules/mqtt/dist/mqtt.js'), 'ieee754'],
  '@tensorflow/tfjs-backend-wasm': () => ['XNNPACK'],
};

/** A Vite plugin that notes each library in a bundle. Vite's own `build.license` misses workers. */
export function noteLibraries() {
  const done = (libraries) => {
    for (const library of libraries) bundled.set(`${library.name} ${library.version}`, library);
  };
  return { ...licensePlugin({ done }), applyToEnvironment: ({ name }) => name === 'client' };
}

/** All the libraries that a browser is sent. One that is inside another has that one's name as `within`. */
export function bundledLibraries() {
  return [...bundled.values()]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .flatMap((library) => [
      library,
      ...(CONTENTS[library.name]?.() ?? []).map((name) => ({
        ...installed(name),
        within: library.name,
      })),
    ])
    .map((library) => ({ ...library, credit: noticeOf(library.name), ...KNOWN[library.name] }));
}

/** A bundle that esbuild has not minified names the file of each module in a comment. */
function packagesNamedIn(file) {
  const source = readFileSync(join(root, file), 'utf8');
  const comments = source.matchAll(/^\s*\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm);
  return [...new Set(Array.from(comments, ([, name]) => name))].sort();
}

/** The Apache licence asks that a library's NOTICE file go with it. */
function noticeOf(name) {
  const file = join(root, 'node_modules', name, 'NOTICE');
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

function installed(name) {
  const license = readJson('node_modules', name, 'package.json')?.license;
  if (!license) return { name };
  const folder = join(root, 'node_modules', name);
  const file = readdirSync(folder).find((each) => defaultMatch.test(each));
  return { name, license, licenseText: file && readFileSync(join(folder, file), 'utf8') };
}
