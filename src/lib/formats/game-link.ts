import type { Game } from '$lib/game/record/record';
import { accept, refuse, type Result } from '$lib/rules/result';
import { fromBase64Url, toBase64Url } from './base64';
import { GameSchema, parseJson, read } from './schema';

const VERSION = 1;
const LINK_LIMIT = 2_000_000;
const TOO_LARGE = `A link holds at most ${LINK_LIMIT / 1e6} MB, and this game is larger. Use a backup file instead.`;
const CUT_SHORT =
  'This link was cut short, as chat apps do with long links. Ask for it again, or for a backup file.';
const DAMAGED = 'This link is damaged: it was changed on the way. Ask for it again.';

/** `version.length.data`: the length tells a link that was cut from one that was changed. */
export async function packGame(game: Game): Promise<Result<string, string>> {
  const json = new Blob([JSON.stringify(game)]);
  if (json.size > LINK_LIMIT) return refuse(TOO_LARGE);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const data = toBase64Url(new Uint8Array(await packed.arrayBuffer()));
  return accept(`${VERSION}.${data.length}.${data}`);
}

/** Stops at the limit, so that a small link cannot unpack into something huge. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Result<string, string>> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= LINK_LIMIT;) {
    const { done, value } = await reader.read();
    if (done) return accept(await new Blob(chunks).text());
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return refuse(TOO_LARGE);
}

export async function unpackGame(fragment: string): Promise<Result<Game, string>> {
  // Mail wraps long lines, and chat apps leave punctuation at the end.
  const [, version, length, data] =
    /^#?(\d+)(?:\.(\d*)\.?([\w-]*))?/.exec(fragment.replace(/%20|%0[AD]|\s/gi, '')) ?? [];
  if (!version) return refuse(fragment.length > 1 ? DAMAGED : CUT_SHORT);
  if (Number(version) > VERSION)
    return refuse('This link comes from a newer version of the app. Update, and open it again.');
  if (!data || data.length < Number(length)) return refuse(CUT_SHORT);
  const bytes = fromBase64Url(data.slice(0, Number(length)));
  const json = bytes && (await inflate(bytes).catch(() => null));
  if (!json?.ok) return json ?? refuse(DAMAGED);
  const game = read(GameSchema, parseJson(json.value));
  return game.ok ? game : refuse(`The game in this link is damaged (${game.refusal}).`);
}
