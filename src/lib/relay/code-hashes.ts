import { scrypt } from '@noble/hashes/scrypt.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Key } from './keys';
import { ALPHABET, CODE_LENGTH } from './code';

// These take a moment, or many seconds in a browser with no JIT, so the app runs them in a worker.

/** A code has only 49 bits, so each guess at one is made to cost 16 MB and a moment's work. */
const SCRYPT_COST = { N: 2 ** 14, r: 8, p: 1 };

/** What everyone with the code can work out, and the relay cannot. */
export interface Secrets {
  topic: string;
  cipherKey: string;
}

/** Being made from the first scorekeeper's key, a code also tells which key that is. */
export function codeOf(founder: Key, salt: string): string {
  const hash = scrypt(founder, `farkle code ${salt}`, { ...SCRYPT_COST, dkLen: 4 * CODE_LENGTH });
  const words = new DataView(hash.buffer, hash.byteOffset);
  return Array.from(
    { length: CODE_LENGTH },
    (_, index) => ALPHABET[words.getUint32(4 * index) % ALPHABET.length],
  ).join('');
}

export function secretsOf(code: string): Secrets {
  const hash = scrypt(code, 'farkle table', { ...SCRYPT_COST, dkLen: 48 });
  return { topic: bytesToHex(hash.subarray(32)), cipherKey: bytesToHex(hash.subarray(0, 32)) };
}
