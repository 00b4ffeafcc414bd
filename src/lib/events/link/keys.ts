import type { Key } from '$lib/formats/live/sharing-schema';
import { workerHasher } from '$lib/live/wire/hasher';
import { newSecretKey, signerOf } from '$lib/live/wire/signer';
import type { Keys } from '../record';

const SALT = 'event';

/** Null where the hashes could not be worked out. */
export async function newKeys(): Promise<Keys | null> {
  const secret = newSecretKey();
  const code = await workerHasher.codeOf(signerOf(secret).key, SALT);
  const secrets = code && (await workerHasher.secretsOf(code));
  return code && secrets ? { secret, code, ...secrets } : null;
}

/** Whether an event's code was made from this key, and so whether that is its organizer's. */
export async function isFounder(code: string, key: Key): Promise<boolean> {
  const made = await workerHasher.codeOf(key, SALT);
  if (made === null) throw new Error('The code could not be checked');
  return made === code;
}
