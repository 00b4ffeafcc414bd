import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import staticAdapter from '@sveltejs/adapter-static';
import { checkedCatalogues } from '../words/catalogues.js';
import { SOURCE } from '../words/languages.js';
import { basePrefix } from './base-path.js';
import { bundledLibraries } from './libraries.js';
import { listFiles } from './list-files.js';
import { manifestIn } from './manifests.js';
import { noticesOf } from './notices.js';
import { moved } from './pages.js';

const OUT = 'build';

const read = (file) => readFileSync(join(OUT, file), 'utf8');

function write(file, content) {
  mkdirSync(dirname(join(OUT, file)), { recursive: true });
  writeFileSync(join(OUT, file), content);
}

/** SvelteKit's static adapter, extended so that one build suits any host and any base path. */
export function portableAdapter({ basePath, relays }) {
  const prefix = basePrefix(basePath);
  const adapter = staticAdapter();
  return {
    ...adapter,
    async adapt(builder) {
      await adapter.adapt(builder);
      write('notices.txt', noticesOf(bundledLibraries()));
      const manifest = JSON.parse(read('manifest.json'));
      for (const [tag, catalogue] of checkedCatalogues()) {
        const file = tag === SOURCE ? 'manifest.json' : `manifest.${tag}.json`;
        write(file, JSON.stringify(manifestIn(tag, catalogue, manifest)));
      }
      // Written after the build, so that the service worker never answers for it.
      write('relay.json', JSON.stringify({ relays, addresses: null }));
      // It is served at any depth, so this page alone needs absolute links.
      write('404.html', moved(read('index.html'), prefix, 'missing'));
      for (const { file } of builder.prerendered.pages.values()) copyToFolder(file);
      compress();
    },
  };
}

/** Some hosts look for /new in new.html and others in new/index.html, so write both. */
function copyToFolder(file) {
  const route = file.replace(/\.html$/, '');
  if (route === 'index') return;
  write(`${route}/index.html`, moved(read(file), '../'.repeat(route.split('/').length), route));
}

function compress() {
  for (const file of listFiles(OUT).filter((file) => /^_app\/.*\.(js|css|wasm)$/.test(file))) {
    write(`${file}.gz`, gzipSync(readFileSync(join(OUT, file)), { level: 9 }));
  }
}
