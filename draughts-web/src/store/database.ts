// The page's IndexedDB, for the page and for the library's worker. draughts-web/FORMATS.md describes it.

import type { StoredGame, StoredReview } from 'draughts-js/generated/coach.js';
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

const VERSION = 2;
const STORES = ['games', 'state', 'reviews', 'played'] as const;

export interface State {
  /** It counts the writes to `games`. */
  revision: number;
  /** The last of those that removed a game. */
  removal: number;
  board: string;
  file: { name: string; bytes: ArrayBuffer };
  /** That of `file`, which can be read without its bytes. */
  fileName: string;
  /** A cache of what a search needs, as it was at a revision. Only the build that wrote it can read it. */
  index: { build: string; revision: number; bytes: Uint8Array };
}

interface Schema extends DBSchema {
  games: { key: number; value: StoredGame & { revision?: number }; indexes: { revision: number; original: string } };
  state: { key: keyof State; value: State[keyof State] | undefined };
  reviews: { key: string; value: StoredReview };
  played: { key: string; value: number };
}

export type Stores = { [Name in (typeof STORES)[number]]: IDBPObjectStore<Schema, typeof STORES, Name, 'readwrite'> };
export type Trouble = 'full' | 'newer' | 'blocked';

/** It has the event `stored` after each write of this thread. */
export const writes = new EventTarget();

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>('draughts', VERSION, {
    upgrade(upgraded, oldVersion) {
      if (oldVersion < 1) {
        const games = upgraded.createObjectStore('games', { keyPath: 'id', autoIncrement: true });
        games.createIndex('revision', 'revision');
        games.createIndex('original', 'original');
        upgraded.createObjectStore('state');
      }
      upgraded.createObjectStore('reviews', { keyPath: 'key' });
      upgraded.createObjectStore('played');
    },
    blocking: () => database.close(),
  });
  return database;
}

export function troubleOf(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'blocked';
}

/**
 * Does all of some work or none of it, and resolves once that is stored.
 *
 * A connection can die with no event, as in a tab that a phone has suspended. So a failure drops
 * the connection, and the work is tried once more on a new one.
 */
export async function transact<Result>(
  mode: 'readonly' | 'readwrite',
  work: (stores: Stores) => Promise<Result>,
): Promise<Result> {
  const attempt = async () => {
    const connection = (opening ??= open());
    try {
      return await transactOn(await connection, mode, work);
    } catch (error) {
      if (opening === connection) opening = undefined;
      connection.then((database) => database.close()).catch(() => undefined);
      throw error;
    }
  };
  const result = await attempt().catch((error: unknown) => {
    if (troubleOf(error) === 'blocked') return attempt();
    throw error;
  });
  if (mode === 'readwrite') writes.dispatchEvent(new Event('stored'));
  return result;
}

async function transactOn<Result>(
  database: IDBPDatabase<Schema>,
  mode: IDBTransactionMode,
  work: (stores: Stores) => Promise<Result>,
): Promise<Result> {
  const transaction = database.transaction(STORES, mode);
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores;
  const done = work(stores).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const [result] = await Promise.all([done, transaction.done]);
  return result;
}

export const stateIn = <Name extends keyof State>({ state }: Stores, name: Name): Promise<State[Name] | undefined> =>
  state.get(name) as Promise<State[Name] | undefined>;

export const readState = <Name extends keyof State>(name: Name): Promise<State[Name] | undefined> =>
  transact('readonly', (stores) => stateIn(stores, name));

export const writeState = <Name extends keyof State>(name: Name, value: State[Name] | undefined): Promise<unknown> =>
  transact('readwrite', ({ state }) => state.put(value, name));
