#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { networkUrls } from './lib/addresses.js';
import { embedBroker } from './lib/broker.js';
import { cannotListen, greeting } from './lib/messages.js';
import { HELP, readOptions } from './lib/options.js';
import { createAppServer } from './lib/server.js';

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

async function serve({ port, host, relays: named }) {
  if (!existsSync(inPackage('build/index.html'))) {
    return fail('This copy has no built app. In a checkout, "npm start" builds and serves it.');
  }
  const relays = named.length > 0 ? named : relaysOfBuild();
  const addresses = () => (host ? networkUrls(networkInterfaces(), port) : null);
  const server = createAppServer(inPackage('build'), { relays, addresses });
  const broker = relays.length === 0 ? await embedBroker(server) : null;
  server.on('error', (error) => {
    broker?.close();
    fail(cannotListen(error, port));
  });
  server.listen(port, host ? '0.0.0.0' : '127.0.0.1', () => {
    const colour = process.stdout.hasColors?.() ?? false;
    console.log(greeting({ port, interfaces: host ? networkInterfaces() : undefined, colour }));
  });
}

const options = readOptions(process.argv.slice(2));
if (options.problem) fail(`${options.problem}\nUse --help to see the options.`, 2);
else if (options.help) console.log(HELP);
else if (options.version) console.log(JSON.parse(readFileSync(inPackage('package.json'))).version);
else await serve(options);
