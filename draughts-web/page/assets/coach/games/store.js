// The player's games and drafts in IndexedDB, for the page and for the library's worker.
// docs/programmers/formats.md describes the database.

/**
 * @typedef {object} Stored
 * @property {number} id
 * @property {string} text as PDN
 * @property {string} [original] the text before its first edit
 * @property {boolean} draft
 */

/** @typedef {{ games: IDBObjectStore, state: IDBObjectStore }} Stores */
/** @typedef {'full' | 'newer' | 'blocked'} Trouble */

const VERSION = 1;

/** It has the event `stored` after each write of this thread. */
export const writes = new EventTarget();

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open('draughts', VERSION);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore('games', { keyPath: 'id', autoIncrement: true });
    games.createIndex('revision', 'revision');
    games.createIndex('original', 'original');
    request.result.createObjectStore('state');
  };
  const database = await answer(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/**
 * Does all of some work or none of it, and resolves once that is stored.
 *
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<Result>} work
 */
async function transact(mode, work) {
  const database = await (opening ??= open()).catch((error) => {
    opening = undefined;
    throw error;
  });
  const transaction = database.transaction(['games', 'state'], mode);
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = { games: transaction.objectStore('games'), state: transaction.objectStore('state') };
  const done = work(stores).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const [result] = await Promise.all([done, stored]);
  if (mode === 'readwrite') writes.dispatchEvent(new Event('stored'));
  return result;
}

/**
 * @param {IDBObjectStore} state
 * @param {'revision' | 'removal'} name
 * @returns {Promise<number>}
 */
const count = async (state, name) => (await answer(state.get(name))) ?? 0;

/** @param {IDBObjectStore} state */
async function nextRevision(state) {
  const revision = (await count(state, 'revision')) + 1;
  state.put(revision, 'revision');
  return revision;
}

/** @type {(error: unknown) => Trouble} */
export function troubleOf(error) {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'blocked';
}

/** @type {(id: number) => Promise<Stored | undefined>} */
export const gameById = (id) => transact('readonly', ({ games }) => answer(games.get(id)));

/** @type {(original: string) => Promise<Stored[]>} */
export const gamesEditedFrom = (original) => transact('readonly', ({ games }) => answer(games.index('original').getAll(original)));

/**
 * Stores a game in place of its last version. If another tab has changed that meanwhile, both stay.
 *
 * @param {Omit<Stored, 'id'>} game
 * @param {Stored} [last]
 * @returns {Promise<Stored>}
 */
export function saveGame(game, last) {
  return transact('readwrite', async ({ games, state }) => {
    const isUnchanged = last && (await answer(games.get(last.id)))?.text === last.text;
    const record = { ...game, revision: await nextRevision(state) };
    const id = await answer(games.put(isUnchanged ? { ...record, id: last.id } : record));
    return { ...game, id: Number(id) };
  });
}

/**
 * Keeps games, unless the store has moved on from the revision that lacked them. Says whether it did.
 * A game that has a draft is kept with that draft's edits.
 *
 * @param {string[]} texts
 * @param {number} lacking
 */
export function addGames(texts, lacking) {
  return transact('readwrite', async ({ games, state }) => {
    if ((await count(state, 'revision')) !== lacking) return false;
    const revision = await nextRevision(state);
    /** @type {Stored[]} */
    const edited = await answer(games.index('original').getAll());
    const drafts = new Map(edited.filter(({ draft }) => draft).map((game) => [game.original, game]));
    for (const text of texts) games.put({ text, ...drafts.get(text), draft: false, revision });
    return true;
  });
}

/** @param {number[]} ids */
export function removeGames(ids) {
  return transact('readwrite', async ({ games, state }) => {
    state.put(await nextRevision(state), 'removal');
    for (const id of ids) games.delete(id);
  });
}

/**
 * The games stored since a revision and, if any has been removed, the ids of all that are left.
 *
 * @param {number} known
 * @returns {Promise<{ revision: number, changed: Stored[], left?: Set<IDBValidKey> }>}
 */
export function changesSince(known) {
  return transact('readonly', async ({ games, state }) => {
    const revision = await count(state, 'revision');
    if (revision === known) return { revision, changed: [] };
    // A count that has gone back is that of a store which the browser has cleared.
    const isAfresh = known === 0 || revision < known;
    const later = () => games.index('revision').getAll(IDBKeyRange.lowerBound(known, true));
    const changed = await answer(isAfresh ? games.getAll() : later());
    if (!isAfresh && (await count(state, 'removal')) <= known) return { revision, changed };
    return { revision, changed, left: new Set(await answer(games.getAllKeys())) };
  });
}

/** @typedef {{ board: string, file: { name: string, bytes: ArrayBuffer } }} State */

/** @type {<Name extends keyof State>(name: Name) => Promise<State[Name] | undefined>} */
export const readState = (name) => transact('readonly', ({ state }) => answer(state.get(name)));

/** @type {<Name extends keyof State>(name: Name, value: State[Name] | undefined) => Promise<unknown>} */
export const writeState = (name, value) => transact('readwrite', ({ state }) => answer(state.put(value, name)));
