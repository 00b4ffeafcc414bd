import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToUtf8, hexToBytes, managedNonce, utf8ToBytes } from '@noble/ciphers/utils.js';
import type { Key, Signer } from './keys';

// A sender's key, its signature and its text, encrypted together. Every version must keep this
// shape, since a phone must open a message to learn that it is from another version.

const KEY_END = 64;
const SIGNATURE_END = KEY_END + 128;

/** A sealed message begins with a random nonce, which tells it from any other. */
export const NONCE_BYTES = 24;

const cipher = managedNonce(xchacha20poly1305);

export function seal(me: Signer, cipherKey: string, text: string): Uint8Array {
  return cipher(hexToBytes(cipherKey)).encrypt(utf8ToBytes(me.key + me.sign(text) + text));
}

/** Null for anything that was not sealed with this key, or was changed since. */
export function unseal(
  me: Signer,
  cipherKey: string,
  sealed: Uint8Array,
): { from: Key; text: string } | null {
  let opened: string;
  try {
    opened = bytesToUtf8(cipher(hexToBytes(cipherKey)).decrypt(sealed));
  } catch {
    return null;
  }
  const from = opened.slice(0, KEY_END).toLowerCase();
  const text = opened.slice(SIGNATURE_END);
  return me.isSigned(text, opened.slice(KEY_END, SIGNATURE_END), from) ? { from, text } : null;
}
