import { RelayLine } from '$lib/events/link/relay-line';
import { secretsOf } from '$lib/live/wire/code-hashes';

/** A line to an event from the test's own process, with the app's own code and no browser. */
export async function headlessLine(site, audience, signer, secrets, onmessage) {
  const urls = async () => [`ws://127.0.0.1:${site.port}/mqtt`];
  let line;
  await new Promise((onup) => {
    line = new RelayLine(
      audience,
      signer,
      typeof secrets === 'string' ? secretsOf(secrets) : secrets,
      urls,
      { onmessage, onup },
    );
  });
  return line;
}
