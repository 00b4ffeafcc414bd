import type { Game } from '$lib/game/record/record';
import { accept, refuse, type Result } from '$lib/util/result';
import { parseJson, type Flaw } from '../flaw';
import { FORMAT_VERSION, restoreGame } from '../restore';
import { fromBase64Url, toBase64Url } from './base64';
import { oversizedPart } from './oversized';

export const LINK_MEGABYTES = 2;
const LINK_LIMIT = LINK_MEGABYTES * 1e6;
/** Messages and Signal end a link at an unbroken run of about 300 letters and digits. */
const RUN = /.{1,200}/g;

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
  return accept([FORMAT_VERSION, data.length, ...(data.match(RUN) ?? [])].join('.'));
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
  // Mail wraps long lines, and chat apps leave punctuation at the end.
  const unwrapped = fragment.replace(/%20|%0[AD]|\s/gi, '');
  const [, version, length, runs = ''] = /^#?([1-9]\d*)(?:\.(\d*)([\w.-]*))?/.exec(unwrapped) ?? [];
  if (!version) return refuse({ code: fragment.length > 1 ? 'changed' : 'cutShort' });
  if (Number(version) > FORMAT_VERSION) return refuse({ code: 'newer' });
  const data = runs.replaceAll('.', '');
  if (!data || data.length < Number(length)) return refuse({ code: 'cutShort' });
  if (typeof DecompressionStream === 'undefined') return refuse({ code: 'oldBrowser' });
  const bytes = fromBase64Url(data.slice(0, Number(length)));
  const json = bytes && (await inflate(bytes).catch(() => null));
  if (!json?.ok) return json ?? refuse({ code: 'changed' });
  const found = parseJson(json.value);
  const flaw = oversizedPart(found);
  if (flaw) return refuse({ code: 'badGame', flaw });
  const game = restoreGame(found, Number(version));
  return game.ok ? game : refuse({ code: 'badGame', flaw: game.refusal });
}
