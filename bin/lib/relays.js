const EXAMPLE = 'wss://relay.example.org/mqtt';

function isRelay(text) {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, hash } = new URL(text);
  // The host goes into the security policy, whose grammar is narrower than a URL's.
  return /^wss?:$/.test(protocol) && /^[\w.-]+$/.test(hostname) && !hash;
}

/** The relays in a setting, which has commas between them, or `{ problem }` with what is wrong. */
export function readRelays(setting, name) {
  const relays = setting.split(',').map((text) => text.trim());
  const bad = relays.find((text) => !isRelay(text));
  if (bad === undefined) return { relays };
  const found = bad ? `, not "${bad}"` : '';
  return {
    problem: `${name} needs the WebSocket address of an MQTT broker, such as ${EXAMPLE}${found}.`,
  };
}

/** A built page, with a security policy that lets it connect to these relays and no others. */
export function withRelays(html, relays) {
  const sources = new Set(["'self'", ...relays.map((relay) => new URL(relay).origin)]);
  return html.replace(/connect-src [^;"]*/, `connect-src ${[...sources].join(' ')}`);
}
