import { parseArgs } from 'node:util';
import { readRelays } from './relays.js';

const DEFAULT_PORT = 4650;

const OPTIONS = {
  port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
  host: { type: 'boolean' },
  relay: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

export const HELP = `Usage: farkle-scorekeeper [--port N] [--host] [--relay URL]

Serves Farkle Scorekeeper, which keeps score for a game played with real dice.

Options:
  -p, --port N     The port to serve on (default ${DEFAULT_PORT})
      --host       Let other devices on the network in, and show a QR code for them
      --relay URL  Share games through this MQTT broker (ws:// or wss://) and not the
                   built-in one. Give it once for each node of a cluster
  -h, --help       Show this help
  -v, --version    Show the version

Games are kept in the browser and belong to the address, so keep to one port.`;

/** The options on a command line, or `{ problem }` with a sentence on what is wrong with it. */
export function readOptions(args) {
  // Strict parsing would refuse the same mistakes, but in words meant for programmers.
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const problem = tokens.map(problemWith).find(Boolean);
  if (problem) return { problem };
  const { port, relay, ...flags } = values;
  return { ...flags, port: Number(port), relays: relaysIn(relay) };
}

function relaysIn(settings = []) {
  return settings.flatMap((setting) => readRelays(setting).relays);
}

function problemWith({ kind, name, rawName, value }) {
  if (kind === 'positional') return `Unexpected argument "${value}".`;
  if (kind !== 'option') return undefined;
  if (!Object.hasOwn(OPTIONS, name)) return `Unknown option ${rawName}.`;
  if (name === 'port') return problemWithPort(value);
  if (name === 'relay') return readRelays(value ?? '', '--relay').problem;
  return value === undefined ? undefined : `${rawName} takes no value.`;
}

function problemWithPort(text) {
  if (text === undefined) return `--port needs a number, as in --port ${DEFAULT_PORT}.`;
  const valid = /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65535;
  return valid ? undefined : `--port must be a whole number from 1 to 65535, not "${text}".`;
}
