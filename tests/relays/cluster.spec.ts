import { expect, test } from '../browser/live/phones';

test.setTimeout(120_000);

test('a game goes on when the node that the scorekeeper uses is killed', async ({
  newPhone,
  site,
}) => {
  const ann = await newPhone();
  let node;
  ann.page.on('websocket', (socket) => (node = site.urls.indexOf(socket.url())));
  const { link } = await ann.host();
  const bo = await (await (await newPhone()).join(link)).beAllowedBy(ann);
  const cy = await (await newPhone()).join(link);
  await ann.turns(500);
  await bo.expectTotals(500, 0);

  const killed = node;
  await site.nodes[killed].kill();
  await bo.turns(600);
  await ann.expectTotals(500, 600);
  await ann.turns(700);
  for (const phone of [ann, bo, cy]) await phone.expectTotals(1200, 600);
  expect(node).not.toBe(killed);
});
