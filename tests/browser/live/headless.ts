import { Peer } from '$lib/live/protocol/peer';
import { NO_MEMORY } from '$lib/live/protocol/peer-state';
import { RelayChannel } from '$lib/live/wire/channel';
import { secretsOf } from '$lib/live/wire/code-hashes';
import { newSecretKey, signerOf } from '$lib/live/wire/signer';
import { newId } from '$lib/util/id';

/** A watcher without a screen: the real protocol over the real relay. */
export function headlessWatcher(url, code) {
  const me = { ...signerOf(newSecretKey()), isFounder: () => true };
  const send = (to, message) => channel.send(to, message);
  const peer = new Peer({ now: Date.now, newId, send, notify() {} }, me, NO_MEMORY);
  const channel = new RelayChannel(
    me,
    secretsOf(code),
    async () => [url],
    (event) => {
      if (event.kind === 'message') peer.receive(event.from, event.text);
      else if (event.kind === 'up') peer.resume();
    },
  );
  const ticking = setInterval(() => peer.sendDue(), 500);
  return {
    peer,
    close() {
      clearInterval(ticking);
      channel.close();
    },
  };
}
