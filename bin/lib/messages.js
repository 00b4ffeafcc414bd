import { renderUnicodeCompact } from 'uqr';

/** Adapters of containers, virtual machines and VPNs, which a phone can seldom reach. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale)|virtual|vmware/i;

/** What to print once the server is up. `interfaces` is given when other devices may come in. */
export function greeting({ port, interfaces, colour }) {
  return [
    `Farkle Scorekeeper is at http://127.0.0.1:${port}/`,
    interfaces
      ? invitation(interfaces, port, colour)
      : 'Add --host to let phones on your network in.',
    'Press Ctrl+C to stop.',
  ].join('\n');
}

export function cannotListen(error, port) {
  if (error.code === 'EADDRINUSE') {
    return `Port ${port} is already in use. If Farkle Scorekeeper is running, it is at http://127.0.0.1:${port}/
Otherwise stop the other program, or choose another port with --port.
Games belong to an address: those saved at port ${port} will not show at another.`;
  }
  if (error.code === 'EACCES') {
    return `This user may not listen on port ${port}. Choose another, above 1023, with --port.`;
  }
  return `Could not listen on port ${port}: ${error.message}`;
}

function invitation(interfaces, port, colour) {
  const urls = networkAddresses(interfaces).map((address) => `http://${address}:${port}/`);
  if (urls.length === 0) return 'This computer is on no network, so no other device can reach it.';
  return [
    `On your network: ${urls.join(' or ')}`,
    '',
    qrCode(urls[0], colour),
    '',
    'Each device keeps its own games, and needs this server running to load the app.',
  ].join('\n');
}

/** This computer's IPv4 addresses, the likeliest to be on the home network first. */
function networkAddresses(interfaces) {
  const isVirtual = ([name]) => Number(VIRTUAL_ADAPTER.test(name));
  return Object.entries(interfaces)
    .sort((a, b) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

function qrCode(url, colour) {
  const code = renderUnicodeCompact(url, { border: 2 });
  // White on black whatever the terminal's theme, since some cameras cannot read a negative.
  return colour ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code;
}
