import * as v from 'valibot';
import type { Game } from '$lib/game/record/record';
import { accept, refuse, type Result } from '$lib/rules/result';
import { FORMAT, VERSION, type Backup, type Progress } from './backup';
import { GameSchema, RuleSetSchema, parseJson, read } from './schema';

const FILE_LIMIT = 100_000_000;
const GAMES_BETWEEN_PAINTS = 100;

/** Editors and mail save text as UTF-8, UTF-16 or Windows-1252, with or without a mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function whyNotJson(text: string): string {
  if (!text) return 'The file is empty.';
  const isOurs =
    text.includes(FORMAT) ||
    `{"format":"${FORMAT}`.startsWith(text.slice(0, 99).replace(/\s/g, ''));
  if (!isOurs) return 'This is not a Farkle Scorekeeper backup: it is not a JSON file.';
  return 'The file is cut off, or was edited into something that is not JSON. Export it again.';
}

const LabelSchema = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const ContentsSchema = v.object({
  games: v.array(v.unknown()),
  ruleSets: v.optional(v.array(RuleSetSchema), []),
  damaged: v.optional(v.array(v.unknown()), []),
});

export async function readBackup(file: Blob, progress?: Progress): Promise<Result<Backup, string>> {
  if (file.size > FILE_LIMIT)
    return refuse(`The file is too large: a backup is at most ${FILE_LIMIT / 1e6} MB.`);
  const text = decode(new Uint8Array(await file.arrayBuffer())).trim();
  const json = parseJson(text);
  if (json === undefined) return refuse(whyNotJson(text));
  const label = read(LabelSchema, json);
  if (!label.ok) return refuse('This is JSON, but not a Farkle Scorekeeper backup.');
  const { version } = label.value;
  if (typeof version !== 'number')
    return refuse('The backup is damaged: its version is not a number.');
  if (version > VERSION)
    return refuse(
      `This backup comes from a newer version of the app (format ${version}). Update, then import it.`,
    );
  if (version !== VERSION) return refuse(`The backup is damaged: there is no format ${version}.`);
  const contents = read(ContentsSchema, json);
  if (!contents.ok) return refuse(`The backup is damaged (${contents.refusal}).`);

  const games: Game[] = [];
  for (const each of contents.value.games) {
    const game = read(GameSchema, each);
    if (!game.ok)
      return refuse(`Game ${games.length + 1} in the file cannot be read (${game.refusal}).`);
    if (games.push(game.value) % GAMES_BETWEEN_PAINTS > 0) continue;
    progress?.(games.length / contents.value.games.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return accept({ ...contents.value, games });
}
