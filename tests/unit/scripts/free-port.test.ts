import { expect, test } from 'vitest';
import { freePort } from '../../../scripts/free-port.js';

test('ports that are asked for before any is used all differ', async () => {
  const ports = new Set();
  for (let asked = 0; asked < 500; asked++) ports.add(await freePort());
  expect(ports.size).toBe(500);
});
