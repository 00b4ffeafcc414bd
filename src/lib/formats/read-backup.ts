import * as v from 'valibot';
import type { Game } from '$lib/game/record/record';
import { accept, refuse, type Result } from '$lib/util/result';
import { BACKUP_LABEL, FILE_LIMIT, type Backup } from './backup';
import { read, type Flaw } from './flaw';
import { parseJson } from '$lib/util/plain-data';
import { FORMAT_VERSION, restoreGame, restorePerson, restoreRuleSet } from './restore';
import { CountSchema } from './schema/fields';
import { splitList, type Slice } from './split-list';

/** About thirty games, which even a slow phone checks between two paints. */
const BATCH_BYTES = 500_000;

export type BackupRefusal =
  | {
      code:
        | 'unreadable'
        | 'empty'
        | 'notUtf8'
        | 'notJson'
        | 'cutOff'
        | 'notOurs'
        | 'badVersion'
        | 'badContents';
    }
  | { code: 'tooLarge'; megabytes: number }
  | { code: 'newer'; version: number }
  | { code: 'badGame' | 'badRuleSet' | 'badPerson'; number: number; flaw: Flaw };

/** Reads and checks a few of a backup's games. */
export type GameBatch = () => Promise<Result<Game[], BackupRefusal>>;

/** A backup whose games are still in its file, since there may be too many to hold at once. */
export interface OpenedBackup extends Omit<Backup, 'games'> {
  batches: GameBatch[];
}

/** A file can be moved or changed after it was chosen, and so fail at any read. */
async function textOf(part: Blob): Promise<Result<string, BackupRefusal>> {
  const bytes = await part.arrayBuffer().catch(() => null);
  if (!bytes) return refuse({ code: 'unreadable' });
  try {
    // As a stream, a file cut off in mid-letter still decodes.
    return accept(new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true }));
  } catch {
    return refuse({ code: 'notUtf8' });
  }
}

function whyNotJson(text: string): BackupRefusal {
  if (!text) return { code: 'empty' };
  // Plain letters in UTF-16 pass for UTF-8, with a zero beside each.
  if (text.includes('\0')) return { code: 'notUtf8' };
  const start = text.slice(0, 99).replace(/\s/g, '');
  const isOurs = text.includes(BACKUP_LABEL) || `{"format":"${BACKUP_LABEL}`.startsWith(start);
  return { code: isOurs ? 'cutOff' : 'notJson' };
}

const LabelSchema = v.object({ format: v.literal(BACKUP_LABEL), version: v.optional(v.unknown()) });
const List = v.array(v.unknown());
const ContentsSchema = v.object({
  games: List,
  ruleSets: v.optional(List, []),
  people: v.optional(List, []),
  eventFacts: v.optional(List, []),
  damaged: v.optional(List, []),
});

function versionOf(json: unknown): Result<number, BackupRefusal> {
  const label = read(LabelSchema, json);
  if (!label.ok) return refuse({ code: 'notOurs' });
  const { version } = label.value;
  if (!v.is(CountSchema, version) || version === 0) return refuse({ code: 'badVersion' });
  return version > FORMAT_VERSION ? refuse({ code: 'newer', version }) : accept(version);
}

function restoreGames(
  found: unknown[],
  first: number,
  version: number,
): Result<Game[], BackupRefusal> {
  const games: Game[] = [];
  for (const [index, each] of found.entries()) {
    const game = restoreGame(each, version);
    if (!game.ok) return refuse({ code: 'badGame', number: first + index + 1, flaw: game.refusal });
    games.push(game.value);
  }
  return accept(games);
}

async function readSlice({ items, first }: Slice, version: number): ReturnType<GameBatch> {
  const text = await textOf(items);
  if (!text.ok) return text;
  const found = parseJson(`[${text.value}]`);
  return Array.isArray(found) ? restoreGames(found, first, version) : refuse({ code: 'cutOff' });
}

export async function openBackup(file: Blob): Promise<Result<OpenedBackup, BackupRefusal>> {
  if (file.size > FILE_LIMIT) return refuse({ code: 'tooLarge', megabytes: FILE_LIMIT / 1e6 });
  const parts = await splitList(file, 'games', BATCH_BYTES).catch(() => null);
  if (!parts) return refuse({ code: 'unreadable' });
  const rest = await textOf(parts.rest);
  if (!rest.ok) return rest;
  const text = rest.value.trim();
  const json = parseJson(text);
  if (json === undefined) return refuse(whyNotJson(text));
  const version = versionOf(json);
  if (!version.ok) return version;
  const contents = read(ContentsSchema, json);
  if (!contents.ok) return refuse({ code: 'badContents' });

  const { games, eventFacts, damaged } = contents.value;
  const batches: GameBatch[] = parts.slices.map((slice) => () => readSlice(slice, version.value));
  // JSON has odd ways to write a key, under which the games would have stayed with the rest.
  if (games.length > 0) batches.push(async () => restoreGames(games, 0, version.value));
  const backup: OpenedBackup = { batches, ruleSets: [], people: [], eventFacts, damaged };
  for (const [index, found] of contents.value.ruleSets.entries()) {
    const set = restoreRuleSet(found);
    if (!set.ok) return refuse({ code: 'badRuleSet', number: index + 1, flaw: set.refusal });
    backup.ruleSets.push(set.value);
  }
  for (const [index, found] of contents.value.people.entries()) {
    const person = restorePerson(found);
    if (!person.ok) return refuse({ code: 'badPerson', number: index + 1, flaw: person.refusal });
    backup.people.push(person.value);
  }
  return accept(backup);
}
