import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Key } from '$lib/relay/keys';
import type { Signer } from '$lib/relay/keys';
import { signerOf } from '$lib/relay/signer';
import type { Rules } from '$lib/rules/rules';
import type { Keys, PersonId, Place } from './record';
import { entrantName, type EventGame, type EventState, type Table } from './state';

export const CARD_SECRET_BYTES = 16;

/** All that a phone needs to score one table in one game, and to report for it. */
export interface Card extends Place {
  code: string;
  organizer: Key;
  /** It signs for this place alone. */
  secret: string;
  game: number;
  isFinal: boolean;
  rules: Rules;
  players: { id: PersonId; name: string }[];
}

/** Making a key takes a millisecond, and a table reports hundreds of times with each. */
const signers = new Map<string, Signer>();

function knownSigner(secretKey: string): Signer {
  const signer = signers.get(secretKey) ?? signerOf(secretKey);
  signers.set(secretKey, signer);
  return signer;
}

export function organizerOf({ secret }: Keys): Signer {
  return knownSigner(secret);
}

export function cardSigner(cardSecret: string): Signer {
  return knownSigner(bytesToHex(sha256(hexToBytes(cardSecret))));
}

export function cardSecretFor({ secret }: Keys, { draw, table }: Place): string {
  const digest = hmac(sha256, hexToBytes(secret), utf8ToBytes(`${draw} ${table}`));
  return bytesToHex(digest.subarray(0, CARD_SECRET_BYTES));
}

export function cardFor(state: EventState, { number, isFinal }: EventGame, table: Table): Card {
  return {
    draw: table.draw,
    table: table.table,
    code: state.keys.code,
    organizer: organizerOf(state.keys).key,
    secret: cardSecretFor(state.keys, table),
    game: number,
    isFinal,
    rules: state.settings.rules,
    players: table.seats.map((id) => ({ id, name: entrantName(state, id) })),
  };
}
