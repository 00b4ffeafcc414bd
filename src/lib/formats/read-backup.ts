import * as v from 'valibot';
import { accept, refuse, type Result } from '$lib/util/result';
import { BACKUP_LABEL, FILE_LIMIT, type Backup, type Progress } from './backup';
import { read, type Flaw } from './flaw';
import { parseJson } from '$lib/util/plain-data';
import { FORMAT_VERSION, restoreGame, restorePerson, restoreRuleSet } from './restore';
import { CountSchema } from './schema/fields';

const GAMES_BETWEEN_PAINTS = 100;

export type BackupRefusal =
  | { code: 'empty' | 'notUtf8' | 'notJson' | 'cutOff' | 'notOurs' | 'badVersion' | 'badContents' }
  | { code: 'tooLarge'; megabytes: number }
  | { code: 'newer'; version: number }
  | { code: 'badGame' | 'badRuleSet' | 'badPerson'; number: number; flaw: Flaw };

/** Null for a file that is not UTF-8. As a stream, a file cut off in mid-letter still decodes. */
function decode(bytes: ArrayBuffer): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return null;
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

export async function readBackup(
  file: Blob,
  progress?: Progress,
): Promise<Result<Backup, BackupRefusal>> {
  if (file.size > FILE_LIMIT) return refuse({ code: 'tooLarge', megabytes: FILE_LIMIT / 1e6 });
  const text = decode(await file.arrayBuffer())?.trim();
  if (text === undefined) return refuse({ code: 'notUtf8' });
  const json = parseJson(text);
  if (json === undefined) return refuse(whyNotJson(text));
  const version = versionOf(json);
  if (!version.ok) return version;
  const contents = read(ContentsSchema, json);
  if (!contents.ok) return refuse({ code: 'badContents' });

  const { eventFacts, damaged } = contents.value;
  const backup: Backup = { games: [], ruleSets: [], people: [], eventFacts, damaged };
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
  for (const [index, found] of contents.value.games.entries()) {
    const game = restoreGame(found, version.value);
    if (!game.ok) return refuse({ code: 'badGame', number: index + 1, flaw: game.refusal });
    backup.games.push(game.value);
    if (backup.games.length % GAMES_BETWEEN_PAINTS === 0) {
      progress?.(index / contents.value.games.length);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return accept(backup);
}
