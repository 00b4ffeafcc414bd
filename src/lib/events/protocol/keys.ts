import { workerHasher } from '$lib/relay/hasher';
import { newSecretKey, signerOf } from '$lib/relay/signer';
import type { Keys } from '../record';

/** What an event's code is hashed with, beside its organizer's key. */
export const CODE_SALT = 'event';

/** Null where the hashes could not be worked out. */
export async function newKeys(): Promise<Keys | null> {
  const secret = newSecretKey();
  const code = await workerHasher.codeOf(signerOf(secret).key, CODE_SALT);
  const secrets = code && (await workerHasher.secretsOf(code));
  return code && secrets ? { secret, code, ...secrets } : null;
}
