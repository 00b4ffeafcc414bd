import mqtt from 'mqtt';
import { PROTOCOL_VERSION } from '$lib/sharing/formats/messages';
import { secretsOf } from '$lib/relay/code-hashes';
import { seal } from '$lib/relay/envelope';
import { newSecretKey, signerOf } from '$lib/relay/signer';
import { Chunks } from '$lib/relay/chunks';
import { expect, test } from './phones';

/** Someone who has the code, and sends what the app never would. */
async function meddler(site, code) {
  const client = await mqtt.connectAsync(`ws://127.0.0.1:${site.port}/mqtt`, {
    reconnectPeriod: 0,
  });
  const { topic, cipherKey } = secretsOf(code);
  const me = signerOf(newSecretKey());
  const all = `farkle/${topic}/all`;
  const heard = [];
  client.on('message', (_, chunk) => heard.push(chunk));
  await client.subscribeAsync(all);
  const send = (chunk) => client.publishAsync(all, Buffer.from(chunk), { qos: 1 });
  const say = (message) =>
    send(new Chunks().split(seal(me, cipherKey, JSON.stringify(message)))[0]);
  return { heard, send, say };
}

test('mangled, oversized and replayed messages change nothing, and the relay sees no names', async ({
  newPhone,
  site,
}) => {
  const ann = await newPhone();
  const { link, code } = await ann.host('Annabel,Bartholomew');
  const { heard, send, say } = await meddler(site, code);
  const bo = await (await newPhone()).join(link);
  await ann.turns(500);
  await bo.expectTotals(500, 0);
  await ann.keys('UUUU 600B');
  await bo.expectTotals(600, 0);

  const recording = [...heard];
  expect(Buffer.concat(recording).toString('latin1')).not.toMatch(
    /Annabel|Bartholomew|actionCount/,
  );
  for (const chunk of recording) {
    await send(chunk);
    await send(chunk.subarray(0, -5));
    await send(Buffer.concat([chunk, Buffer.alloc(40_000)]));
  }
  await say({ version: PROTOCOL_VERSION, kind: 'update', patch: 'nonsense' });
  await say({ version: PROTOCOL_VERSION - 1, kind: 'hello' });
  await expect(ann.text('A phone with an older version of the app can’t join')).toBeVisible();
  await ann.turns(700);
  for (const phone of [ann, bo]) await phone.expectTotals(600, 700);
});

for (const [what, answer, told] of [
  [
    'a newer version',
    ({ say }) => say({ version: PROTOCOL_VERSION + 1, kind: 'otherVersion' }),
    'The scorekeeper has a newer version',
  ],
  [
    'damaged messages',
    ({ send }) => send(new Chunks().split(new Uint8Array(300))[0]),
    'its messages are arriving damaged',
  ],
]) {
  test(`someone who is joining is told of ${what}`, async ({ newPhone, site }) => {
    const other = await meddler(site, 'ABCDEFGHJK');
    const bo = await newPhone();
    await bo.page.goto(`${bo.home}join#ABCDEFGHJK`);
    await expect.poll(() => other.heard.length).toBeGreaterThan(0);
    await answer(other);
    await expect(bo.text(told)).toBeVisible();
    expect(await bo.page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  });
}
