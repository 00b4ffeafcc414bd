import { expect, test } from 'vitest';
import { readOptions } from '../../../bin/lib/options.js';
import { engines } from '../../../package.json';
import { satisfies } from '../../../scripts/setup/node-range.js';
import { withNpmFlags } from '../../../scripts/setup/npm-flags.js';

test('only a Node that the build tools run on is let through', () => {
  const versions = [
    '18.20.0',
    '20.18.3',
    '20.19.0',
    '21.7.3',
    '22.0.0',
    '22.11.0',
    '22.12.0',
    '24.1.0',
  ];
  expect(versions.filter((version) => satisfies(version, engines.node))).toEqual([
    '20.19.0',
    '22.12.0',
    '24.1.0',
  ]);
});

test.each([
  ['--host', [], { npm_config_host: 'true' }, { host: true, port: 4650 }],
  [
    '--port 8080 --host',
    ['8080'],
    { npm_config_host: 'true', npm_config_port: 'true' },
    { host: true, port: 8080 },
  ],
  [
    '--relay ws://a --port 8080',
    ['ws://a', '8080'],
    { npm_config_relay: 'true', npm_config_port: 'true' },
    { port: 8080, relays: ['ws://a'] },
  ],
  [
    '--trust-proxy loopback --port 8080',
    ['loopback', '8080'],
    { npm_config_trust_proxy: 'true', npm_config_port: 'true' },
    { port: 8080, proxies: ['loopback'] },
  ],
  ['--port=8080', [], { npm_config_port: '8080' }, { port: 8080 }],
  ['-- --port 8080', ['--port', '8080'], {}, { port: 8080 }],
])('npm start %s reaches the command', (_, args, env, options) => {
  expect(readOptions(withNpmFlags(args, env))).toEqual({
    relays: [],
    proxies: [],
    connectionsPerAddress: 100,
    ...options,
  });
});
