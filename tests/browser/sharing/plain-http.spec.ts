import { PLAIN_HTTP } from '../support/table';
import { expect, test } from './phones';

test.use(PLAIN_HTTP);

test('phones share a game over plain http', async ({ newPhone, site }) => {
  const [ann, bo] = [await newPhone(), await newPhone()];
  ann.home = `http://laptop.test:${site.port}/`;
  const { link } = await ann.host();
  expect(link).toContain(ann.home);
  await (await bo.join(link)).beAllowedBy(ann);
  expect(await bo.page.evaluate(() => isSecureContext)).toBe(false);
  await bo.turns(500);
  await ann.expectTotals(500, 0);
});
