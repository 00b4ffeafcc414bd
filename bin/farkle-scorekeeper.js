#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { computerName, networkUrls } from './lib/addresses.js';
import { embedBroker, LIMITS } from './lib/broker.js';
import { cannotListen, greeting, problemPrinter } from './lib/messages.js';
import { HELP, readOptions } from './lib/options.js';
import { createAppServer } from './lib/server.js';
import { stopOnSignal } from './lib/shutdown.js';

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

function fail(message, exitCode = 1) {
  console.error(message);
  process.exitCode = exitCode;
}

/** The relays that the app was built for, with RELAY_URL. */
function relaysOfBuild() {
  const file = inPackage('build/relay.json');
  return existsSync(file) ? JSON.parse(readFileSync(file)).relays : [];
}

async function serve({ port, host, relays: named, proxies, connectionsPerAddress }) {
  if (!existsSync(inPackage('build/index.html'))) {
    return fail('This copy has no built app. In a checkout, "npm start" builds and serves it.');
  }
  const relays = named.length > 0 ? named : relaysOfBuild();
  const name = computerName();
  const addresses = () =>
    host ? networkUrls({ interfaces: networkInterfaces(), name, port }) : null;
  const server = createAppServer(inPackage('build'), { relays, addresses });
  const limits = { ...LIMITS, connectionsPerAddress };
  const onproblem = problemPrinter(console.error);
  const broker =
    relays.length === 0 ? await embedBroker(server, { limits, proxies, onproblem }) : null;
  try {
    await once(server.listen(port, host ? '0.0.0.0' : '127.0.0.1'), 'listening');
  } catch (error) {
    broker?.close();
    return fail(cannotListen(error, port));
  }
  // From here on an error is about one connection, as when the system has run out of files.
  server.on('error', (error) => console.error(`Could not take a connection: ${error.message}`));
  stopOnSignal(server, broker);
  console.log(greeting({ port, urls: addresses(), colour: process.stdout.hasColors?.() ?? false }));
}

const options = readOptions(process.argv.slice(2));
if (options.problem) fail(`${options.problem}\nUse --help to see the options.`, 2);
else if (options.help) console.log(HELP);
else if (options.version) console.log(JSON.parse(readFileSync(inPackage('package.json'))).version);
else await serve(options);
