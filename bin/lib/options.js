import { parseArgs } from 'node:util';
import { LIMITS } from './broker.js';
import { readRelays } from './relays.js';
import { readProxies } from './visitors.js';

const DEFAULT_PORT = 4650;

const OPTIONS = {
  port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
  host: { type: 'boolean' },
  relay: { type: 'string', multiple: true },
  'trust-proxy': { type: 'string', multiple: true },
  'connections-per-address': { type: 'string', default: String(LIMITS.connectionsPerAddress) },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

export const HELP = `Usage: farkle-scorekeeper [options]

Serves Farkle Scorekeeper, which keeps score for a game played with real dice.

Options:
  -p, --port N     The port to serve on (default ${DEFAULT_PORT})
      --host       Let other devices on the network in, and show a QR code for them
      --relay URL  Share games through this MQTT broker (ws:// or wss://) and not the
                   built-in one. Repeat it to add a spare; phones use them all
      --trust-proxy ADDRESS
                   Take each visitor's host and address from this proxy's X-Forwarded
                   headers. It can be a range, "loopback" or "uniquelocal"
      --connections-per-address N
                   How many connections the built-in broker takes from one address
                   (default ${LIMITS.connectionsPerAddress})
  -h, --help       Show this help
  -v, --version    Show the version

Games are kept in the browser and belong to the address, so keep to one port.`;

/** The options on a command line, or `{ problem }` with a sentence on what is wrong with it. */
export function readOptions(args) {
  // Strict parsing would refuse the same mistakes, but in words meant for programmers.
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const problem = tokens.map(problemWith).find(Boolean);
  if (problem) return { problem };
  const { help, version, host, relay = [], 'trust-proxy': trusted = [] } = values;
  return {
    help,
    version,
    host,
    port: Number(values.port),
    relays: relay.flatMap((setting) => readRelays(setting).relays),
    proxies: trusted.flatMap((setting) => readProxies(setting).proxies),
    connectionsPerAddress: Number(values['connections-per-address']),
  };
}

function problemWith({ kind, name, rawName, value }) {
  if (kind === 'positional') return `Unexpected argument "${value}".`;
  if (kind !== 'option') return undefined;
  if (!Object.hasOwn(OPTIONS, name)) return `Unknown option ${rawName}.`;
  if (name === 'port') return problemWithNumber(name, value, 65535);
  if (name === 'connections-per-address') return problemWithNumber(name, value, LIMITS.connections);
  if (name === 'trust-proxy') return readProxies(value ?? '', rawName).problem;
  if (name === 'relay') return readRelays(value ?? '', '--relay').problem;
  return value === undefined ? undefined : `${rawName} takes no value.`;
}

function problemWithNumber(name, text, most) {
  if (text === undefined)
    return `--${name} needs a number, as in --${name} ${OPTIONS[name].default}.`;
  const valid = /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most;
  return valid ? undefined : `--${name} must be a whole number from 1 to ${most}, not "${text}".`;
}
