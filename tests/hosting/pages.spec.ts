// Runs the publishing workflow's own build steps, and serves the result as GitHub Pages would.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.js';
import { expect, test } from '../browser/sharing/phones';
import { LocalBroker } from '../browser/sharing/relays';
import { startStaticHost, untilInstalled } from '../browser/support/static-host';
import { copyOfSource, readYaml, runStep } from './checkout';

const { steps } = readYaml('.github/workflows/pages.yml').jobs.build;

/** Builds with these values for the workflow's expressions, and gives the host of what it uploads. */
async function publish(source, basePath, relayUrl) {
  const values = {
    '${{ steps.pages.outputs.base_path }}': basePath,
    '${{ vars.RELAY_URL }}': relayUrl,
  };
  for (const { run, env = {} } of steps.filter(({ run }) => run)) {
    const settings = Object.entries(env).map(([name, value]) => [name, values[value] ?? value]);
    runStep(run, source, Object.fromEntries(settings));
  }
  const { path } = steps.find(({ uses }) => uses?.includes('upload-pages-artifact')).with;
  return startStaticHost(basePath, { likePages: true, folder: join(source, path) });
}

let source;
test.beforeEach(() => (source = copyOfSource()));
test.afterEach(() => rmSync(source, { recursive: true }));

test('a fork with any name and a relay shares a game, and works offline', async ({ newPhone }) => {
  const broker = new LocalBroker(await freePort(), true, 'farkle:p@ss/word');
  await broker.start();
  const relayUrl = broker.url.replace('//', '//farkle:p%40ss%2Fword@');
  const host = await publish(source, '/Our_Farkle.v2', relayUrl);
  const [ann, bo] = [await newPhone({ serviceWorkers: 'allow' }), await newPhone()];
  ann.home = host.url;

  await bo.page.goto(`${host.url}no/such/page`);
  await expect(bo.text('There’s no page')).toBeVisible();
  await bo.link('New game').click();
  await expect(bo.page).toHaveURL(`${host.url}new`);

  const { link } = await ann.host();
  expect(link).toContain(`${host.url}join#`);
  await (await bo.join(link)).beAllowedBy(ann);
  await bo.turns(500);
  await ann.expectTotals(500, 0);

  await untilInstalled(ann.page);
  await Promise.all([host.stop(), broker.kill()]);
  await ann.page.reload();
  await ann.turns(600);
  await ann.expectTotals(500, 600);
});

test('a site of its own, with no relay, keeps score and says why it cannot share', async ({
  newPhone,
}) => {
  const host = await publish(source, '', '');
  const ann = await newPhone();
  ann.home = host.url;
  await ann.start('boxed');
  await ann.turns(500);
  await ann.expectTotals(500, 0);
  await ann.button('Menu').click();
  await ann.button('Invite').click();
  await expect(ann.text('This site has no relay')).toBeVisible();
  await host.stop();
});
