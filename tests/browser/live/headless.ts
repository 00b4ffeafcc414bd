import { Peer } from '$lib/live/protocol/peer';
import { NO_MEMORY } from '$lib/live/protocol/seat';
import { Channel } from '$lib/live/wire/channel';
import { secretsOf } from '$lib/live/wire/code';
import { identityOf, newSecretKey } from '$lib/live/wire/identity';
import { newId } from '$lib/util/id';

/** A watcher without a screen: the real protocol over the real relay. */
export function headlessWatcher(url, code) {
  const me = identityOf(newSecretKey(), code);
  const send = (to, message) => channel.send(to, message);
  const peer = new Peer({ now: Date.now, newId, send, tell() {}, file() {} }, me, NO_MEMORY);
  const channel = new Channel(me, secretsOf(code), async () => [url], {
    onmessage: (from, text) => peer.receive(from, text),
    ongarbled() {},
    onchange: () => peer.resume(),
  });
  const ticking = setInterval(() => peer.speak(), 500);
  return {
    peer,
    close() {
      clearInterval(ticking);
      channel.relay.close();
    },
  };
}
