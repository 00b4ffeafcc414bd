// With no Docker: the Dockerfile's own commands build and start the app, behind the real Caddyfile.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { freePort } from '../../scripts/free-port.js';
import { expect, Phone } from '../browser/sharing/phones';
import { Program } from '../browser/sharing/program';
import { untilInstalled } from '../browser/support/static-host';
import { watchForFaults } from '../browser/support/table';
import { DOMAIN, startCaddy } from './caddy';
import { copyOfSource, readYaml, runStep } from './checkout';

const dockerfile = readFileSync('Dockerfile', 'utf8');
const instruction = (name) => new RegExp(`^${name} (.+)`, 'm').exec(dockerfile)[1];
const commandOf = (name) => JSON.parse(/\[.*/.exec(instruction(name))[0]);

/** The image's files, away from the source so that they must bring all that they need. */
function buildImage() {
  const source = copyOfSource();
  runStep(instruction('RUN'), source);
  const image = join(mkdtempSync(join(tmpdir(), 'farkle-image-')), 'app');
  renameSync(join(source, 'package'), image);
  rmSync(source, { recursive: true });
  return image;
}

async function startApp(image, port) {
  // Here the app and Caddy meet on loopback, and not on a network of Docker's.
  const [node, ...entry] = commandOf('ENTRYPOINT').filter((part) => part !== '--host');
  const { command } = readYaml('compose.yaml').services.app;
  const args = [...entry, ...command, '--port', port, '--trust-proxy', 'loopback'];
  const app = new Program(node, args, /Ctrl\+C/, { cwd: image });
  await app.start();
  return app;
}

const test = base.extend({
  image: [
    async ({ browserName: _ }, use) => {
      const image = buildImage();
      await use(image);
      rmSync(join(image, '..'), { recursive: true });
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  site: async ({ image }, use) => {
    const port = await freePort();
    const app = await startApp(image, port);
    const caddy = await startCaddy(mkdtempSync(`${image}-caddy`), port);
    await use({ ...caddy, app, port });
    await Promise.all([caddy.stop(), app.kill()]);
  },
  /** Opens a browser that finds the domain on this computer, and trusts Caddy's authority if told to. */
  newPhone: async ({ playwright, launchOptions, site }, use) => {
    const opened = [];
    await use(async ({ trusts = true } = {}) => {
      const resolver = `--host-resolver-rules=MAP ${DOMAIN} 127.0.0.1`;
      const args = [resolver, '--no-proxy-server', ...(trusts ? [site.trust] : [])];
      const browser = await playwright.chromium.launch({ ...launchOptions, args });
      const context = await browser.newContext({ serviceWorkers: 'allow' });
      opened.push({ browser, faults: await watchForFaults(context) });
      return new Phone(await context.newPage(), site.home);
    });
    await Promise.all(opened.map(({ browser }) => browser.close()));
    const faults = opened.flatMap(({ faults }) => faults);
    expect(faults.filter((fault) => !fault.includes(`://${DOMAIN}`))).toEqual([]);
  },
});

// One worker, and so one build.
test.describe.configure({ mode: 'default' });

test('the node user can read all of the image, though it owns none of it', ({ image }) => {
  const paths = readdirSync(image, { recursive: true });
  const closed = paths.filter((path) => {
    const file = statSync(join(image, path));
    const needed = file.isDirectory() ? 0o005 : 0o004;
    return (file.mode & needed) !== needed;
  });
  expect(paths).toContain(commandOf('ENTRYPOINT')[1]);
  expect(closed).toEqual([]);
});

test('a phone can install the app, and play with the site gone', async ({ newPhone, site }) => {
  const ann = await newPhone();
  await ann.page.goto(site.home);
  await untilInstalled(ann.page);
  const devtools = await ann.page.context().newCDPSession(ann.page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every context of Playwright's counts as a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await Promise.all([site.stop(), site.app.kill()]);
  await ann.start('boxed');
  await ann.turns(500);
  await ann.page.reload();
  await ann.expectTotals(500, 0);
});

test('phones share a game over wss, through a restart of the app', async ({ newPhone, site }) => {
  const [ann, bo] = [await newPhone(), await newPhone()];
  const sockets = new Set();
  bo.page.on('websocket', (socket) => sockets.add(socket.url()));
  const { link } = await ann.host();
  expect(link).toContain(site.home);
  await (await bo.join(link)).beAllowedBy(ann);
  await bo.turns(500);
  await ann.expectTotals(500, 0);
  expect([...sockets]).toEqual([`${site.home.replace('https', 'wss')}mqtt`]);

  expect(await site.app.kill('SIGTERM')).toBe(0);
  await ann.turns(600);
  await site.app.start();
  await bo.expectTotals(500, 600);
});

test('http leads to https', async ({ site }) => {
  const url = site.plainHome.replace(DOMAIN, '127.0.0.1');
  const [response] = await once(get(`${url}new`, { headers: { Host: DOMAIN } }), 'response');
  expect(response.resume().headers.location).toMatch(/^https:\/\/farkle\.test(:\d+)?\/new$/);
});

test('the image’s health check passes only while the app is up', async ({ site }) => {
  const [node, ...args] = commandOf('HEALTHCHECK').map((part) => part.replace('4650', site.port));
  expect(spawnSync(node, args).status).toBe(0);
  await site.app.kill();
  expect(spawnSync(node, args).status).toBe(1);
});

test('with a certificate that was only clicked through, it says that it cannot work offline', async ({
  newPhone,
  site,
}) => {
  const ann = await newPhone({ trusts: false });
  await expect(ann.page.goto(`${site.home}settings`)).rejects.toThrow('ERR_CERT_AUTHORITY_INVALID');
  await ann.page.locator('#details-button').click();
  await ann.page.locator('#proceed-link').click();
  await expect(ann.text('a certificate that this browser trusts')).toBeVisible();
  await ann.start('boxed');
  await ann.turns(500);
  await ann.expectTotals(500, 0);
});
