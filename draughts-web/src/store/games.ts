// Reads and writes the stored games and reviews. What to write is decided in Rust, within each transaction.

import type { Change, FinishedGame, StoredGame, StoredReview } from 'draughts-js/generated/coach.js';
import { type Stores, stateIn, transact } from './database.ts';

const revisionIn = async (stores: Stores) => (await stateIn(stores, 'revision')) ?? 0;

/** Writes and removes games as one revision, and gives the ids of those written. */
async function write(stores: Stores, records: StoredGame[], removed: number[] = []): Promise<number[]> {
  const { games, state, played } = stores;
  const revision = (await revisionIn(stores)) + 1;
  await state.put(revision, 'revision');
  if (removed.length > 0) await Promise.all([state.put(revision, 'removal'), ...removed.map((id) => games.delete(id))]);
  const ids = await Promise.all(records.map((record) => games.put({ ...record, revision })));
  await Promise.all(records.flatMap((record, at) => (record.played ? [played.put(ids[at], record.played)] : [])));
  return ids;
}

export const gameById = (id: number): Promise<StoredGame | undefined> =>
  transact('readonly', ({ games }) => games.get(id));

/** Those of them that are still there. Without ids, all. */
export function gamesByIds(ids?: ArrayLike<number>): Promise<StoredGame[]> {
  return transact('readonly', async ({ games }) => {
    if (!ids) return games.getAll();
    const found = await Promise.all(Array.from(ids, (id) => games.get(id)));
    return found.filter((record) => record !== undefined);
  });
}

export const gamesEditedFrom = (original: string): Promise<StoredGame[]> =>
  transact('readonly', ({ games }) => games.index('original').getAll(original));

/** The id under which a finished game was kept. */
export const idOfFinished = (id: string): Promise<number | undefined> =>
  transact('readonly', ({ played }) => played.get(id));

/** Makes the change that `decide` finds for the records with these ids, and gives the record that it puts. */
export function changeGames(
  ids: (number | undefined)[],
  decide: (records: (StoredGame | undefined)[]) => Change,
): Promise<StoredGame | undefined> {
  return transact('readwrite', async (stores) => {
    const { put, remove } = decide(
      await Promise.all(ids.map(async (id) => (id === undefined ? undefined : stores.games.get(id)))),
    );
    const [id] = await write(stores, put ? [put] : [], remove === null ? [] : [remove]);
    return put ? { ...put, id } : undefined;
  });
}

/** Writes records, unless the database has moved on from the revision that they were chosen for. Says whether it did. */
export function addGames(records: StoredGame[], revision: number): Promise<boolean> {
  return transact(
    'readwrite',
    async (stores) => (await revisionIn(stores)) === revision && Boolean(await write(stores, records)),
  );
}

/** Keeps games that have ended on this page, each only once: one that is deleted stays so. */
export function addFinished(
  finished: FinishedGame[],
  recordOf: (game: FinishedGame, edits: StoredGame[]) => StoredGame,
): Promise<void> {
  return transact('readwrite', async (stores) => {
    for (const game of finished) {
      if ((await stores.played.get(game.id)) !== undefined) continue;
      await write(stores, [recordOf(game, await stores.games.index('original').getAll(game.undated))]);
    }
  });
}

export const removeGames = (ids: number[]): Promise<unknown> =>
  transact('readwrite', (stores) => write(stores, [], ids));

export const readReview = (key: string): Promise<StoredReview | undefined> =>
  transact('readonly', ({ reviews }) => reviews.get(key));

export const saveReview = (review: StoredReview): Promise<unknown> =>
  transact('readwrite', ({ reviews }) => reviews.put(review));

export interface Everything {
  games: StoredGame[];
  reviews: StoredReview[];
  board?: string;
}

export function readEverything(): Promise<Everything> {
  return transact('readonly', async (stores) => ({
    games: await stores.games.getAll(),
    reviews: await stores.reviews.getAll(),
    board: await stateIn(stores, 'board'),
  }));
}

/**
 * Writes the games that `merge` picks in view of those stored, and says how many. Of the reviews and
 * the analysis board, it takes only what the database lacks.
 */
export function mergeIn(
  { games, reviews, board }: Everything,
  merge: (stored: StoredGame[], more: StoredGame[]) => StoredGame[],
): Promise<number> {
  return transact('readwrite', async (stores) => {
    const ids = await write(stores, merge(await stores.games.getAll(), games));
    const reviewed = new Set(await stores.reviews.getAllKeys());
    await Promise.all(reviews.filter(({ key }) => !reviewed.has(key)).map((review) => stores.reviews.put(review)));
    if (board && !(await stateIn(stores, 'board'))) await stores.state.put(board, 'board');
    return ids.length;
  });
}

/** The games stored since a revision and, if any has been removed, the ids of all that are left. */
export function changesSince(known: number): Promise<{ revision: number; changed: StoredGame[]; left?: number[] }> {
  return transact('readonly', async (stores) => {
    const { games } = stores;
    const revision = await revisionIn(stores);
    if (revision === known) return { revision, changed: [] };
    // A count that has gone back is that of a database which the browser has cleared.
    const isAfresh = known === 0 || revision < known;
    const changed = await (isAfresh
      ? games.getAll()
      : games.index('revision').getAll(IDBKeyRange.lowerBound(known, true)));
    if (!isAfresh && ((await stateIn(stores, 'removal')) ?? 0) <= known) return { revision, changed };
    return { revision, changed, left: await games.getAllKeys() };
  });
}
