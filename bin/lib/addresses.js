import { spawnSync } from 'node:child_process';
import { hostname } from 'node:os';

/** Adapters of containers, virtual machines and VPNs, which a phone can seldom reach. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale)|virtual|vmware/i;

/** The name that this computer announces on its network. A Mac's host name may be the router's choice instead. */
export function computerName() {
  const ofMac =
    process.platform === 'darwin' &&
    spawnSync('scutil', ['--get', 'LocalHostName'], { encoding: 'utf8' }).stdout?.trim();
  return ofMac || hostname();
}

/**
 * Where other devices find this server: the address that is likeliest to be on the home network,
 * the computer's .local name, and then any other addresses.
 */
export function networkUrls({ interfaces, name, port }) {
  const isVirtual = ([name]) => Number(VIRTUAL_ADAPTER.test(name));
  const [first, ...others] = Object.entries(interfaces)
    .sort((a, b) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  if (!first) return [];
  const [label] = name.toLowerCase().split('.');
  const local = /^(?!localhost$)[a-z\d-]+$/.test(label) ? [`${label}.local`] : [];
  return [first, ...local, ...others].map((host) => `http://${host}:${port}/`);
}
