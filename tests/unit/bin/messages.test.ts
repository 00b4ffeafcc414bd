import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { networkUrls } from '../../../bin/lib/addresses.js';
import { cannotListen, greeting } from '../../../bin/lib/messages.js';

const ipv4 = (address: string, internal = false) => ({ family: 'IPv4', address, internal });
const lo = [ipv4('127.0.0.1', true)];

const greetingOn = (interfaces, name) =>
  greeting({ port: 4650, urls: networkUrls({ interfaces, name, port: 4650 }), colour: false });

test('--host puts the home network first, then the .local name, and the address in the QR code', () => {
  const interfaces = {
    lo,
    docker0: [ipv4('198.51.100.1')],
    wlan0: [{ family: 'IPv6', address: '2001:db8::7', internal: false }, ipv4('192.0.2.7')],
  };
  const text = greetingOn(interfaces, 'Kitchen-Laptop.lan');
  expect(text).toContain(
    'On your network: http://192.0.2.7:4650/ or http://kitchen-laptop.local:4650/ or http://198.51.100.1:4650/\n',
  );
  expect(text).toContain(renderUnicodeCompact('http://192.0.2.7:4650/', { border: 2 }));
});

test.each(['localhost', 'Zoë’s laptop', ''])('--host makes no .local name of "%s"', (name) => {
  expect(greetingOn({ wlan0: [ipv4('192.0.2.7')] }, name)).toContain(
    'network: http://192.0.2.7:4650/\n',
  );
});

test('--host says so when there is no network', () => {
  expect(greetingOn({ lo }, 'laptop')).toContain('on no network');
});

test('a port that is reserved for the system is explained', () => {
  expect(cannotListen({ code: 'EACCES' }, 80)).toContain('may not listen on port 80');
});
