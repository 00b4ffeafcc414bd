import { renderUnicodeCompact } from 'uqr';

/** What to print once the server is up. `urls` is given when other devices may come in. */
export function greeting({ port, urls, colour }) {
  return [
    `Farkle Scorekeeper is at http://127.0.0.1:${port}/`,
    urls ? invitation(urls, colour) : 'Add --host to let phones on your network in.',
    'Press Ctrl+C to stop.',
  ].join('\n');
}

export function cannotListen(error, port) {
  if (error.code === 'EADDRINUSE') {
    return `Port ${port} is already in use. If Farkle Scorekeeper is running, it is at http://127.0.0.1:${port}/
Otherwise stop the other program, or choose another port with --port.
Games belong to an address: those saved at port ${port} will not show at another.`;
  }
  if (error.code === 'EACCES') {
    return `This user may not listen on port ${port}. Choose another, above 1023, with --port.`;
  }
  return `Could not listen on port ${port}: ${error.message}`;
}

const BROKER_PROBLEMS = {
  otherSite:
    'The relay refused a page of another site. If this server is behind a proxy, name that with --trust-proxy.',
  hostHidden:
    'The proxy does not say which host its visitors asked for, so the relay lets in pages of any site. Have it send X-Forwarded-Host.',
  crowded:
    'The relay refused a connection, because its address has too many. For a hall full of phones, raise --connections-per-address. Behind a proxy, use --trust-proxy.',
  full: 'The relay refused a connection, because it is full.',
};

/** Gives a function that prints each of the broker's problems once, so that visitors cannot fill the log. */
export function problemPrinter(print) {
  const printed = new Set();
  return (code) => {
    if (code in BROKER_PROBLEMS && !printed.has(code)) print(BROKER_PROBLEMS[code]);
    printed.add(code);
  };
}

function invitation(urls, colour) {
  if (urls.length === 0) return 'This computer is on no network, so no other device can reach it.';
  return [
    `On your network: ${urls.join(' or ')}`,
    '',
    qrCode(urls[0], colour),
    '',
    'To follow one game on several devices, choose Invite in its menu. Keep this server running.',
  ].join('\n');
}

function qrCode(url, colour) {
  const code = renderUnicodeCompact(url, { border: 2 });
  // White on black whatever the terminal's theme, since some cameras cannot read a negative.
  return colour ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code;
}
