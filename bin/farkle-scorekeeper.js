#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { cannotListen, greeting } from './lib/messages.js';
import { HELP, readOptions } from './lib/options.js';
import { createAppServer } from './lib/server.js';

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

function fail(message, exitCode = 1) {
  console.error(message);
  process.exitCode = exitCode;
}

function serve({ port, host }) {
  if (!existsSync(inPackage('build/index.html'))) {
    return fail('This copy has no built app. In a checkout, "npm start" builds and serves it.');
  }
  createAppServer(inPackage('build'))
    .on('error', (error) => fail(cannotListen(error, port)))
    .listen(port, host ? '0.0.0.0' : '127.0.0.1', () => {
      const colour = process.stdout.hasColors?.() ?? false;
      console.log(greeting({ port, interfaces: host ? networkInterfaces() : undefined, colour }));
    });
}

const options = readOptions(process.argv.slice(2));
if (options.problem) fail(`${options.problem}\nUse --help to see the options.`, 2);
else if (options.help) console.log(HELP);
else if (options.version) console.log(JSON.parse(readFileSync(inPackage('package.json'))).version);
else serve(options);
