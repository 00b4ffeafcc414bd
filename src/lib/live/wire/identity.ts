import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Key } from '$lib/formats/live/sharing-schema';
import type { Identity } from '../protocol/charter';
import { codeOf } from './code';

/** A phone makes a new key for each table, so that nothing which it signs counts at another. */
export function newSecretKey(): string {
  return bytesToHex(ed25519.utils.randomSecretKey());
}

export function publicKeyOf(secretKey: string): Key {
  return bytesToHex(ed25519.getPublicKey(hexToBytes(secretKey)));
}

export function identityOf(secretKey: string, code: string): Identity {
  const secret = hexToBytes(secretKey);
  return {
    key: publicKeyOf(secretKey),
    sign: (text) => bytesToHex(ed25519.sign(utf8ToBytes(text), secret)),
    isSigned(text, signature, key) {
      try {
        return ed25519.verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(key));
      } catch {
        return false;
      }
    },
    isFounder: (key, salt) => codeOf(key, salt) === code,
  };
}
