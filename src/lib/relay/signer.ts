import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Signer } from './keys';

/** A phone makes a new key for each table, so that nothing which it signs counts at another. */
export function newSecretKey(): string {
  return bytesToHex(ed25519.utils.randomSecretKey());
}

export function isSigned(text: string, signature: string, key: string): boolean {
  try {
    return ed25519.verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(key));
  } catch {
    return false;
  }
}

export function signerOf(secretKey: string): Signer {
  const secret = hexToBytes(secretKey);
  return {
    key: bytesToHex(ed25519.getPublicKey(secret)),
    sign: (text) => bytesToHex(ed25519.sign(utf8ToBytes(text), secret)),
    isSigned,
  };
}
