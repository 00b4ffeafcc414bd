import { restoreNotedGame } from '$lib/formats/restore';
import type { Note } from '$lib/formats/schema/stored-schema';
import type { Game } from '$lib/game/record/record';
import { accept, refuse, type Result } from '$lib/util/result';
import { query } from '../database/database';
import { withReadTimeout } from '../database/read-timeout';
import { readStored, type Damage } from '../database/stored-games';
import { databaseStore } from './database-store';
import { readNotes, reportNote } from './game-journal';
import { ActiveGame } from './active-game.svelte';

export type Unopened =
  { code: 'unknown' | 'deleted' | 'unavailable' } | { code: 'damaged'; damage: Damage };

/** The game on the screen, those that are pinned, and any that are not saved yet. */
const inMemory = new Map<string, ActiveGame>();
let pinned: ActiveGame[] = [];
let shown: ActiveGame | null = null;

function keepInMemory(game: ActiveGame): ActiveGame {
  forgetSaved();
  inMemory.set(game.game.id, game);
  return game;
}

export function unsavedGames(): Game[] {
  return [...inMemory.values()].filter((each) => !each.isSaved).map((each) => each.confirmed);
}

async function resume(note: Note): Promise<void> {
  const { id } = note.head;
  const stored = note.from > 0 ? await query((db) => readStored(db, id)) : null;
  const game = restoreNotedGame(note, stored?.ok ? stored.value.game.entries : []);
  if (!game.ok) return reportNote(note);
  if (inMemory.get(id)?.isSaved === false) return;
  await keepInMemory(new ActiveGame(game.value, databaseStore).resume(note)).save();
}

let recovered: Promise<void> | undefined;

async function resumeAll(): Promise<void> {
  // A note that storage was not there for is tried again by the next reader.
  for (const note of readNotes()) await resume(note).catch(() => (recovered = undefined));
}

/** Applies what closed pages left unsaved. Everything that reads games waits for this. */
function recover(): Promise<void> {
  recovered ??= resumeAll();
  return recovered;
}

/** Waits until the database holds all that it can. */
export async function flush(): Promise<void> {
  await recover();
  await Promise.all([...inMemory.values()].map((each) => each.save()));
}

/** Makes the next opening of a saved game read the database, after it changed behind the screen. */
export function forgetSaved(): void {
  for (const [id, game] of inMemory)
    if (game.isSaved && game !== shown && !pinned.includes(game)) inMemory.delete(id);
}

/** Keeps the game on the screen in memory, where an export will find its unsaved turns. Returns how to let it go. */
export function showGame(game: ActiveGame): () => void {
  shown = game;
  inMemory.set(game.confirmed.id, game);
  return () => {
    if (shown === game) shown = null;
  };
}

/** Keeps these games in memory, in place of any pinned before, so that every screen gets the same objects. */
export function pinGames(games: ActiveGame[]): void {
  pinned = games;
  for (const game of games) inMemory.set(game.confirmed.id, game);
}

/** Brings these games up to what is stored. It takes a single read when none has changed. */
export async function refreshGames(games: ActiveGame[]): Promise<void> {
  if (games.length === 0) return;
  const ids = games.map(({ confirmed }) => confirmed.id);
  const rows = await withReadTimeout(query((db) => db.games.bulkGet(ids))).catch(() => []);
  for (const [index, row] of rows.entries()) {
    const game = games[index];
    if (!row || !game.isSaved) continue;
    game.isDeleted = row.deletedAt !== null;
    if (!game.hasSeen(row.revision)) await game.refresh();
  }
}

/** Play starts at once, whether or not the database answers. */
export function addGame(game: Game): ActiveGame {
  const added = new ActiveGame(game, databaseStore);
  added.replace(game);
  navigator.storage?.persist?.().catch(() => undefined);
  return keepInMemory(added);
}

export async function openGame(id: string): Promise<Result<ActiveGame, Unopened>> {
  const found = await findGame(id);
  return found.ok && found.value.isDeleted ? refuse({ code: 'deleted' }) : found;
}

/** Like `openGame`, but it also gives a game that is in the bin. */
export async function findGame(id: string): Promise<Result<ActiveGame, Unopened>> {
  const answers =
    inMemory.has(id) ||
    (await withReadTimeout(recover()).then(
      () => true,
      () => false,
    ));
  const known = inMemory.get(id);
  if (known) {
    if (known.isDeleted) await refreshGames([known]);
    else void known.refresh();
    return accept(known);
  }
  if (!answers) return refuse({ code: 'unavailable' });
  const stored = await withReadTimeout(query((db) => readStored(db, id))).catch(() => undefined);
  // Two readers at once must share one game in memory.
  const opened = inMemory.get(id);
  if (opened) return accept(opened);
  if (!stored) return refuse({ code: stored === null ? 'unknown' : 'unavailable' });
  if (!stored.ok) return refuse({ code: 'damaged', damage: stored.refusal });
  const found = new ActiveGame(stored.value.game, databaseStore).adopt(stored.value);
  return accept(found.isDeleted ? found : keepInMemory(found));
}
