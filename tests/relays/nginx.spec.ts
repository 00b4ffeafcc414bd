import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.js';
import { test as base } from '../browser/sharing/phones';
import { Program } from '../browser/sharing/program';
import { documented, startSite } from '../browser/sharing/relays';

const test = base.extend({
  site: async ({ broker }, use) => {
    const site = await startSite(broker, ['--trust-proxy', 'loopback']);
    await use(site);
    await site.close();
  },
});

async function startNginx(folder, location) {
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http {
      access_log off; ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      server { listen 127.0.0.1:${port};\n${location} }
    }`,
  );
  const nginx = new Program('nginx', ['-p', folder, '-c', 'nginx.conf'], /RLIMIT_NOFILE/);
  await nginx.start();
  return { home: `http://127.0.0.1:${port}/`, stop: () => nginx.kill() };
}

const MANUAL = documented('nginx.conf', 'docs/hosting.md');

for (const [name, location] of [
  ['the manual’s settings', MANUAL],
  ['no forwarded headers', MANUAL.replace(/.*X-Forwarded.*/g, '')],
]) {
  test(`phones share a game through nginx with ${name}`, async ({ newPhone, site }) => {
    const folder = mkdtempSync(join(tmpdir(), 'farkle-nginx-'));
    const nginx = await startNginx(folder, location.replace('4650', site.port));
    try {
      const ann = await newPhone();
      ann.home = nginx.home;
      const { link } = await ann.host();
      const bo = await (await newPhone()).join(link);
      await ann.turns(500);
      await bo.expectTotals(500, 0);
    } finally {
      await nginx.stop();
      rmSync(folder, { recursive: true });
    }
  });
}
