import { scrypt } from '@noble/hashes/scrypt.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Key } from '$lib/formats/live/sharing-schema';
import { accept, refuse, type Result } from '$lib/util/result';

/** Without 0, O, 1, I and L, which are taken for each other, or U, which is taken for V. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 10;

/** A code has only 49 bits, so each guess at one is made to cost 16 MB and a moment's work. */
const SLOWLY = { N: 2 ** 14, r: 8, p: 1 };

/** What everyone with the code can work out, and the relay cannot. */
export interface Secrets {
  topic: string;
  cipherKey: string;
}

export type CodeProblem =
  { code: 'character'; character: string } | { code: 'length'; length: number; needs: number };

/** Being made from the first scorekeeper's key, a code also tells which key that is. */
export function codeOf(founder: Key, salt: string): string {
  const hash = scrypt(founder, `farkle code ${salt}`, { ...SLOWLY, dkLen: 4 * CODE_LENGTH });
  const words = new DataView(hash.buffer, hash.byteOffset);
  return Array.from(
    { length: CODE_LENGTH },
    (_, place) => ALPHABET[words.getUint32(4 * place) % ALPHABET.length],
  ).join('');
}

export function secretsOf(code: string): Secrets {
  const hash = scrypt(code, 'farkle table', { ...SLOWLY, dkLen: 48 });
  return { topic: bytesToHex(hash.subarray(32)), cipherKey: bytesToHex(hash.subarray(0, 32)) };
}

/** A code as someone typed it, in any case or spacing, or a whole link as they pasted it. */
export function readCode(typed: string): Result<string, CodeProblem> {
  const characters = [
    ...typed
      .slice(typed.lastIndexOf('#') + 1)
      .replaceAll('%20', '')
      .normalize('NFKC')
      .replace(/[\p{P}\p{Z}\p{C}]/gu, '')
      .toUpperCase(),
  ];
  const character = characters.find((each) => !ALPHABET.includes(each));
  if (character) return refuse({ code: 'character', character });
  if (characters.length !== CODE_LENGTH)
    return refuse({ code: 'length', length: characters.length, needs: CODE_LENGTH });
  return accept(characters.join(''));
}
