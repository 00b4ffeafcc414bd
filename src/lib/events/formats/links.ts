import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { parseJson } from '$lib/util/plain-data';
import { fromBase64Url, toBase64Url, unwrapLink, wrapLink } from '$lib/formats/links/link-data';
import { readRulesQuery, rulesQuery } from '$lib/formats/links/rules-link';
import type { Key } from '$lib/relay/keys';
import { CountSchema, IdSchema, NameSchema } from '$lib/formats/schema/fields';
import { PLAYER_RANGE } from '$lib/game/record/record';
import { isSigned } from '$lib/relay/signer';
import { accept, refuse, type Result } from '$lib/util/result';
import { CARD_SECRET_BYTES, cardSigner, type Card } from '../cards';
import type { Report } from '../record';
import type { Claim } from '../reports';
import { CodeSchema, TableSchema } from './facts';
import { PackedLinesSchema, packLines } from './report';

// Both links must fit a QR code that a phone can read, so each is its version, its keys as bytes,
// and a JSON list with no field names, with dots between.

const LINK_VERSION = 1;
const KEY_BYTES = 32;
const SIGNATURE_BYTES = 64;

export type LinkProblem = 'newer' | 'broken';

/** A table's result, with the key that signed it. */
export interface SignedResult {
  code: string;
  from: Key;
  claim: Claim;
}

function pack(keys: string, text: string): string {
  const data = toBase64Url(new TextEncoder().encode(text));
  return wrapLink([LINK_VERSION, toBase64Url(hexToBytes(keys))], data);
}

/** Takes a fragment or a whole link, with any wrapping that it had on the way. */
function unpack(
  link: string,
  keyBytes: number,
): Result<{ keys: string; text: string }, LinkProblem> {
  const found = unwrapLink(link.slice(link.lastIndexOf('#') + 1));
  if (!found) return refuse('broken');
  if (found.version > LINK_VERSION) return refuse('newer');
  const bytes = fromBase64Url(found.field);
  const text = fromBase64Url(found.data);
  if (bytes?.length !== keyBytes || !text) return refuse('broken');
  return accept({ keys: bytesToHex(bytes), text: new TextDecoder().decode(text) });
}

const CardSchema = v.tuple([
  CodeSchema,
  IdSchema,
  TableSchema,
  CountSchema,
  v.boolean(),
  v.record(v.string(), v.string()),
  v.pipe(v.array(v.tuple([IdSchema, NameSchema])), v.minLength(1), v.maxLength(PLAYER_RANGE.max)),
]);

export function packCard({
  organizer,
  secret,
  code,
  draw,
  table,
  game,
  isFinal,
  rules,
  players,
}: Card): string {
  const seats = players.map(({ id, name }) => [id, name]);
  return pack(
    organizer + secret,
    JSON.stringify([code, draw, table, game, isFinal, rulesQuery(rules), seats]),
  );
}

export function unpackCard(link: string): Result<Card, LinkProblem> {
  const unpacked = unpack(link, KEY_BYTES + CARD_SECRET_BYTES);
  if (!unpacked.ok) return unpacked;
  const { keys, text } = unpacked.value;
  const listed = v.safeParse(CardSchema, parseJson(text));
  if (!listed.success) return refuse('broken');
  const [code, draw, table, game, isFinal, query, seats] = listed.output;
  const rules = readRulesQuery(new URLSearchParams(query));
  // A whole card with rules that cannot be read has a preset or a rule from a later version.
  if (!rules.ok) return refuse('newer');
  return accept({
    organizer: keys.slice(0, 2 * KEY_BYTES),
    secret: keys.slice(2 * KEY_BYTES),
    code,
    draw,
    table,
    game,
    isFinal,
    rules: rules.value,
    players: seats.map(([id, name]) => ({ id, name })),
  });
}

const ResultSchema = v.tuple([
  CodeSchema,
  IdSchema,
  TableSchema,
  v.tuple([IdSchema, CountSchema, CountSchema, PackedLinesSchema]),
]);

/** For a finished game. It has no room for the sheet. */
export function packResult(
  { secret, code, draw, table }: Card,
  { phone, count, round, lines }: Report,
): string {
  const text = JSON.stringify([code, draw, table, [phone, count, round, packLines(lines)]]);
  const signer = cardSigner(secret);
  return pack(signer.key + signer.sign(text), text);
}

function signedResultIn(link: string): Result<SignedResult, LinkProblem> {
  const unpacked = unpack(link, KEY_BYTES + SIGNATURE_BYTES);
  if (!unpacked.ok) return unpacked;
  const { keys, text } = unpacked.value;
  const from = keys.slice(0, 2 * KEY_BYTES);
  const listed = v.safeParse(ResultSchema, parseJson(text));
  if (!listed.success || !isSigned(text, keys.slice(2 * KEY_BYTES), from)) return refuse('broken');
  const [code, draw, table, [phone, count, round, lines]] = listed.output;
  const report = { phone, count, round, isOver: true, lines };
  return accept({ code, from, claim: { draw, table, report } });
}

/** After a space may come the rest of a link that was wrapped, or the rest of a message. */
export function unpackResult(text: string): Result<SignedResult, LinkProblem> {
  const whole = signedResultIn(text);
  return whole.ok ? whole : signedResultIn(/#\d+\.\S+/.exec(text)?.[0] ?? text);
}
