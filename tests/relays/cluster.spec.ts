import { test } from '../browser/sharing/phones';

test.setTimeout(120_000);

test('a game goes on when one node of a cluster is killed', async ({ newPhone, site }) => {
  const ann = await newPhone();
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  const cy = await (await newPhone()).join(link);
  await ann.turns(500);
  await bo.expectTotals(500, 0);

  await site.nodes[0].kill();
  await bo.turns(600);
  await ann.expectTotals(500, 600);
  await ann.turns(700);
  for (const phone of [ann, bo, cy]) await phone.expectTotals(1200, 600);
});
