import { FORMAT_VERSION } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import { copyIdOf } from '$lib/game/record/family';
import type { Game } from '$lib/game/record/record';
import { commonStart } from '$lib/util/plain-data';
import { query, transact, type Database } from '../database/database';
import { orderAfterPlay, putGame, readStored, replaceGame } from '../database/stored-games';
import { announceWrite } from '../other-tabs';
import type { GameStore, Overtaken, WriteTerms } from './game-store';
import { writeOn } from './write-on';

async function giveWay(
  db: Database,
  game: Game,
  revision: Revision,
  dispensable: number,
): Promise<Overtaken> {
  const stored = await readStored(db, game.id);
  if (!stored?.ok) throw new Error('The stored game is damaged');
  const lost = game.entries.length - commonStart(game.entries, stored.value.game.entries);
  if (lost <= dispensable) return { stored: stored.value, copyId: null };
  // Named after the action, since two pages can hold the same unsaved one.
  const copyId = copyIdOf(game.id, `${revision.page} ${revision.count}`);
  if (!(await db.games.get(copyId))) await putGame(db, { ...game, id: copyId }, 0, { revision });
  return { stored: stored.value, copyId };
}

function writeWhole(
  game: Game,
  { revision, hasSeen, saved, dispensable }: WriteTerms,
): Promise<Overtaken | null> {
  return transact('rw', async (db) => {
    const [row, order] = await Promise.all([db.games.get(game.id), orderAfterPlay(db, game)]);
    if (row && !hasSeen(row.revision)) return giveWay(db, game, revision, dispensable);
    if (row && (row.format !== FORMAT_VERSION || row.entryCount > saved))
      await replaceGame(db, game, { revision, order });
    else await putGame(db, game, row?.entryCount ?? 0, { revision, order });
    return null;
  });
}

export const databaseStore: GameStore = {
  async write(game, terms) {
    // Whatever fails here is met again, and reported, by the whole write.
    const isDone = await writeOn(game, terms).catch(() => false);
    const overtaken = isDone ? null : await writeWhole(game, terms);
    announceWrite();
    return overtaken;
  },

  async readUnseen(id, hasSeen) {
    const stored = await query(async (db) => {
      const row = await db.games.get(id);
      return row && !hasSeen(row.revision) ? readStored(db, id) : null;
    });
    return stored?.ok ? stored.value : null;
  },
};
