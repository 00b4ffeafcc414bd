import { sendMessage } from '$lib/sharing/formats/messages';
import { Peer } from '$lib/sharing/protocol/peer';
import { NO_MEMORY } from '$lib/sharing/protocol/peer-state';
import { RelayChannel } from '$lib/relay/channel';
import { secretsOf } from '$lib/relay/code-hashes';
import { newSecretKey, signerOf } from '$lib/relay/signer';
import { newId } from '$lib/util/id';
import { accept } from '$lib/util/result';

/** A watcher without a screen: the real protocol over the real relay. */
export function headlessWatcher(url, code, now = Date.now) {
  const me = { ...signerOf(newSecretKey()), isFounder: () => true };
  const send = (to, message) => sendMessage(channel, to, message);
  const peer = new Peer({ now, newId, send, notify() {} }, me, NO_MEMORY);
  const channel = new RelayChannel({
    me,
    secrets: secretsOf(code),
    findRelays: async () => accept({ relays: [url], addresses: null }),
    onevent(event) {
      if (event.kind === 'message') peer.receive(event.from, event.text);
      else if (event.kind === 'up') peer.resume();
    },
  });
  const ticking = setInterval(() => peer.sendDue(), 500);
  return {
    peer,
    close() {
      clearInterval(ticking);
      channel.close();
    },
  };
}
