import { expect, test } from 'vitest';
import { isOnLocalNetwork } from '$lib/util/hosts';

test.each(['192.168.1.7', '10.0.0.2', '172.31.0.1', 'laptop.local', 'laptop', '[fd00::7]'])(
  '%s can be reached only on its own network',
  (host) => expect(isOnLocalNetwork(host)).toBe(true),
);

test.each([
  'example.org',
  '10.example.org',
  '172.32.0.1',
  'laptop.example.ts.net',
  '[2001:db8::7]',
])('%s can be reached from anywhere', (host) => expect(isOnLocalNetwork(host)).toBe(false));
