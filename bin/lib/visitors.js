import proxyAddr from 'proxy-addr';

/** The proxies in a setting, which has commas between them, or `{ problem }` with what is wrong. */
export function readProxies(setting, name) {
  const proxies = setting.split(',').map((text) => text.trim());
  const bad = proxies.find((text) => !isProxy(text));
  if (bad === undefined) return { proxies };
  const found = bad ? `, not "${bad}"` : '';
  return {
    problem: `${name} needs the proxy's address, a range such as 10.0.0.0/8, or the word loopback or uniquelocal${found}.`,
  };
}

function isProxy(text) {
  // The library would read a bare number, such as a count of proxies, as an address.
  if (/^\d+$/.test(text)) return false;
  try {
    proxyAddr.compile(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Gives a function that says who made a request. Anyone can send the X-Forwarded headers, so they
 * count only from these proxies.
 *
 * - `address` is the visitor's. It is null where it stands for many visitors, as that of a proxy
 *   does, and that of this computer may.
 * - `host` is the one that the visitor asked for, or null if a trusted proxy has not passed it on.
 */
export function visitorReader(proxies) {
  const isTrusted = proxyAddr.compile(proxies);
  const isShared = proxyAddr.compile([...proxies, 'loopback']);

  function hostOf({ headers, socket }) {
    if (!isTrusted(socket.remoteAddress)) return headers.host ?? '';
    const forwarded = headers['x-forwarded-host']?.split(',')[0].trim();
    // Unless it is told otherwise, nginx sends the host and port that it connects to.
    return forwarded || (headers.host?.endsWith(`:${socket.localPort}`) ? null : headers.host);
  }

  return (request) => {
    const address = proxyAddr(request, isTrusted);
    return { address: isShared(address) ? null : address, host: hostOf(request) };
  };
}
