import { FORMAT_VERSION } from '$lib/formats/restore';
import { copyIdOf } from '$lib/game/record/family';
import type { Game } from '$lib/game/record/record';
import { commonStart } from '$lib/util/plain-data';
import { query, transact, type Database } from '../database/database';
import { orderAfterPlay, putGame, readStored, replaceGame } from '../database/stored-games';
import type { GameStore, Overtaken, WriteTerms } from './game-store';

/** Another page wrote first, so its game stands. Ours is kept as a copy if too much would be lost. */
async function resolveConflict(db: Database, game: Game, terms: WriteTerms): Promise<Overtaken> {
  const stored = await readStored(db, game.id);
  if (!stored?.ok) throw new Error('The stored game is damaged');
  const { revision, dispensable } = terms;
  if (terms.copyId) {
    await replaceGame(db, { ...game, id: terms.copyId }, { revision });
    return { stored: stored.value, copyId: terms.copyId };
  }
  const lost = game.entries.length - commonStart(game.entries, stored.value.game.entries);
  if (lost <= dispensable) return { stored: stored.value, copyId: null };
  // Two pages can hold the same unsaved action. Naming the copy after it leaves one copy, not two.
  const copyId = copyIdOf(game.id, `${revision.page} ${revision.count}`);
  if (!(await db.games.get(copyId))) await putGame(db, { ...game, id: copyId }, 0, { revision });
  return { stored: stored.value, copyId };
}

async function writeGame(db: Database, game: Game, terms: WriteTerms): Promise<Overtaken | null> {
  const { revision, hasSeen, saved } = terms;
  const [row, order] = await Promise.all([db.games.get(game.id), orderAfterPlay(db, game)]);
  if (row && !hasSeen(row.revision)) return resolveConflict(db, game, terms);
  if (row && (row.format !== FORMAT_VERSION || row.entryCount > saved))
    await replaceGame(db, game, { revision, order });
  else await putGame(db, game, row?.entryCount ?? 0, { revision, order });
  return null;
}

export const databaseStore: GameStore = {
  write: (game, terms) => transact((db) => writeGame(db, game, terms)),

  async readUnseen(id, hasSeen) {
    const stored = await query(async (db) => {
      const row = await db.games.get(id);
      return row && !hasSeen(row.revision) ? readStored(db, id) : null;
    });
    return stored?.ok ? stored.value : null;
  },
};
