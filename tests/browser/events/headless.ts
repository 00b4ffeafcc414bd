import { EventChannel } from '$lib/events/protocol/channel';
import { secretsOf } from '$lib/relay/code-hashes';
import { accept } from '$lib/util/result';

/** A channel to an event from the test's own process, with the app's own code and no browser. */
export async function headlessChannel(site, audience, me, codeOrSecrets, onmessage) {
  const findRelays = async () => accept({ relays: [`ws://127.0.0.1:${site.port}/mqtt`] });
  const secrets = typeof codeOrSecrets === 'string' ? secretsOf(codeOrSecrets) : codeOrSecrets;
  let channel;
  await new Promise((onup) => {
    channel = new EventChannel(audience, { me, secrets, findRelays }, { onmessage, onup });
  });
  return { send: (to, message) => channel.send(to, message), close: () => channel.relay.close() };
}
