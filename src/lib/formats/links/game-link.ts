import type { Game } from '$lib/game/record/record';
import { accept, refuse, type Result } from '$lib/util/result';
import type { Flaw } from '../flaw';
import { parseJson } from '$lib/util/plain-data';
import { FORMAT_VERSION, restoreGame } from '../restore';
import { fromBase64Url, toBase64Url, unwrapLink, wrapLink } from './link-data';
import { oversizedPart } from './oversized';

export const LINK_MEGABYTES = 2;
const LINK_LIMIT = LINK_MEGABYTES * 1e6;

export type LinkRefusal =
  | { code: 'tooLarge' | 'cutShort' | 'changed' | 'newer' | 'oldBrowser' }
  | { code: 'badGame'; flaw: Flaw };

/** `version.length.data`: the length tells a link that was cut from one that was changed. */
export async function packGame(game: Game): Promise<Result<string, LinkRefusal>> {
  if (typeof CompressionStream === 'undefined') return refuse({ code: 'oldBrowser' });
  const json = new Blob([JSON.stringify(game)]);
  if (json.size > LINK_LIMIT) return refuse({ code: 'tooLarge' });
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const data = toBase64Url(new Uint8Array(await packed.arrayBuffer()));
  return accept(wrapLink([FORMAT_VERSION, data.length], data));
}

/** Stops at the limit, so that a small link cannot unpack into something huge. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Result<string, LinkRefusal>> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  while (size <= LINK_LIMIT) {
    const { done, value } = await reader.read();
    if (done) return accept(await new Blob(chunks).text());
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return refuse({ code: 'tooLarge' });
}

export async function unpackGame(fragment: string): Promise<Result<Game, LinkRefusal>> {
  // Packing makes a game far smaller, so no link to one that fits is this long.
  if (fragment.length > LINK_LIMIT) return refuse({ code: 'tooLarge' });
  const link = unwrapLink(fragment);
  if (!link) return refuse({ code: fragment.length > 1 ? 'changed' : 'cutShort' });
  const { version, data } = link;
  const length = Number(link.field);
  if (version > FORMAT_VERSION) return refuse({ code: 'newer' });
  if (Number.isNaN(length)) return refuse({ code: 'changed' });
  if (!data || data.length < length) return refuse({ code: 'cutShort' });
  if (typeof DecompressionStream === 'undefined') return refuse({ code: 'oldBrowser' });
  const bytes = fromBase64Url(data.slice(0, length));
  const json = bytes && (await inflate(bytes).catch(() => null));
  if (!json?.ok) return json ?? refuse({ code: 'changed' });
  const found = parseJson(json.value);
  const flaw = oversizedPart(found);
  if (flaw) return refuse({ code: 'badGame', flaw });
  const game = restoreGame(found, version);
  return game.ok ? game : refuse({ code: 'badGame', flaw: game.refusal });
}
