/** Adapters of containers, virtual machines and VPNs, which a phone can seldom reach. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale)|virtual|vmware/i;

/** Where other devices find this server, the likeliest to be on the home network first. */
export function networkUrls(interfaces, port) {
  const isVirtual = ([name]) => Number(VIRTUAL_ADAPTER.test(name));
  return Object.entries(interfaces)
    .sort((a, b) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
}
