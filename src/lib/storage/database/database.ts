import Dexie, { type Table } from 'dexie';
import { FORMAT_VERSION, upgradeListings } from '$lib/formats/restore';
import type { Revision } from '$lib/formats/schema/fields';
import type { RuleSet } from '$lib/formats/schema/rules-schema';
import type { Listing } from '$lib/formats/schema/stored-schema';
import type { Entry, Game } from '$lib/game/record/record';
import type { Person } from '$lib/reports/people/people';
import { health } from '../health.svelte';
import { readLocalText, writeLocalText } from '../local';
import { announceWrite } from '../other-tabs';
import { abortOnLeaving } from './leaving';

const DATABASE_NAME = 'farkle-scorekeeper';
const OPEN_WITHIN_MS = 3000;
/**
 * Only the first request to upgrade is told that it is blocked. Any later one, as after a reload,
 * waits behind it in silence, and learns why from this key.
 */
const BLOCKED_KEY = 'upgrade-blocked';
/** Dexie stores its version times ten, and may add a little when it repairs a schema. */
const NEXT_NATIVE_VERSION = (FORMAT_VERSION + 1) * 10;

export interface GameRow extends Omit<Game, 'entries'> {
  /** Missing in a row that version 1 wrote, which stays as it is until its game next changes. */
  format?: number;
  entryCount: number;
  revision: Revision;
  deletedAt: number | null;
}

/** The entries that one write added, beginning with entry `seq`. */
export interface EntriesRow {
  gameId: string;
  seq: number;
  entries: Entry[];
}

/** A fact of an event, of which only `$lib/events` reads more. `seq` is the order of storing. */
export interface EventFactRow {
  seq?: number;
  event: string;
  id: string;
  kind: string;
}

export type Database = Dexie & {
  games: Table<GameRow, string>;
  entries: Table<EntriesRow, [string, number]>;
  listings: Table<Listing, string>;
  ruleSets: Table<RuleSet, string>;
  people: Table<Person, string>;
  eventFacts: Table<EventFactRow, number>;
};

let opening: Promise<Database> | null = null;

function defineDatabase(onLongUpgrade: () => void): Database {
  const db = new Dexie(DATABASE_NAME, {
    indexedDB: globalThis.indexedDB,
    IDBKeyRange: globalThis.IDBKeyRange,
    chromeTransactionDurability: 'strict',
    cache: 'disabled',
  }) as Database;
  db.version(2)
    .stores({
      games: 'id',
      entries: '[gameId+seq]',
      listings: 'id, order, stage',
      ruleSets: 'id',
      people: 'id',
    })
    .upgrade(async (tables) => {
      onLongUpgrade();
      const { sortable, people } = upgradeListings(
        await tables.table('listings').toArray(),
        Date.now(),
      );
      await tables.table('listings').bulkPut(sortable);
      await tables.table('people').bulkAdd(people);
    });
  // The version rises with the format even if no table changes, so that older tabs stop writing.
  db.version(FORMAT_VERSION).stores({ eventFacts: '++seq, &[event+id], event, kind' });
  db.on('versionchange', ({ newVersion }) => {
    if ((newVersion ?? 0) >= NEXT_NATIVE_VERSION) health.outdated = true;
    disconnect();
  });
  // This fires in the newer tab, whose request to open goes through once the older tab lets go.
  db.on('blocked', () => {
    health.isBlocked = true;
    writeLocalText(BLOCKED_KEY, String(FORMAT_VERSION));
  });
  return db;
}

/** Opening can hang for good, as on some iPhones, so it fails after a while and can be tried again. */
function open(): Promise<Database> {
  return new Promise((resolve, reject) => {
    if (health.isBlocked) throw new Error('An older tab is holding up the upgrade');
    let isLate = false;
    const db = defineDatabase(() => clearTimeout(deadline));
    const deadline = setTimeout(() => {
      isLate = true;
      if (readLocalText(BLOCKED_KEY) === String(FORMAT_VERSION)) health.isBlocked = true;
      reject(new Error('The database did not open in time'));
    }, OPEN_WITHIN_MS);
    const onOpen = (): void => {
      if (db.backendDB().version >= NEXT_NATIVE_VERSION) health.outdated = true;
      writeLocalText(BLOCKED_KEY, null);
      if (!isLate) resolve(db);
      else if (opening) db.close();
      else opening = Promise.resolve(db);
      if (isLate || health.isBlocked) health.recoveries += 1;
    };
    void db
      .open()
      .then(onOpen, reject)
      .finally(() => {
        clearTimeout(deadline);
        health.isBlocked = false;
      });
  });
}

function connect(): Promise<Database> {
  opening ??= open();
  return opening;
}

function disconnect(): void {
  opening?.then((db) => db.close()).catch(() => undefined);
  opening = null;
}

type Work<Value> = (db: Database) => Promise<Value>;

/** Runs work in one transaction. After a failure the next one starts from a new connection. */
async function run<Value>(mode: 'r' | 'rw', work: Work<Value>): Promise<Value> {
  const connection = connect();
  try {
    const db = await connection;
    if (mode === 'rw' && health.outdated) throw new Error('A newer version has the database');
    // Dexie follows a transaction across `await` only where it is handed an async function.
    return await db.transaction(mode, db.tables, async ({ idbtrans }) => {
      abortOnLeaving(idbtrans);
      return await work(db);
    });
  } catch (error) {
    if (opening === connection) disconnect();
    throw error;
  }
}

/** Writes in one transaction, and tells every tab that what is stored has changed. */
export async function transact<Value>(work: Work<Value>): Promise<Value> {
  const value = await run('rw', work);
  announceWrite();
  return value;
}

/** Stores what any tab can derive for itself, which is no news to the others. */
export function storeDerived<Value>(work: Work<Value>): Promise<Value> {
  return run('rw', work);
}

/** A dropped connection fails once, so a read gets a second try on a new one. */
export function query<Value>(work: Work<Value>): Promise<Value> {
  return run('r', work).catch(() => run('r', work));
}

/** Begins to open the database while the first screen's words and code are still on their way. */
export function connectEarly(): void {
  // A failure is met again, and reported, by whatever first needs the database.
  connect().catch(disconnect);
}
