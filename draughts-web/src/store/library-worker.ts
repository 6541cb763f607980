// Holds the opened file, a copy of the stored games and the book, and searches them off the page's thread.
// An answer's `trouble` is that of the database; the rest is then what was last read from it.

import { expose } from 'comlink';
import init, { type CollectionName, type Filter, Library } from 'draughts-js/generated/coach.js';
import { type Trouble, readState, troubleOf, writeState } from './database.ts';
import { addGames, changesSince, removeGames } from './games.ts';

let library: Library;
let revision = 0;
/** Null with no file, and undefined until the database has been asked. */
let fileName: string | null | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Lets a call begin only when the one before has ended. */
function inTurn<Values extends unknown[], Result>(call: (...values: Values) => Result | Promise<Result>) {
  return (...values: Values): Promise<Result> => {
    const answer = queue.then(() => call(...values));
    queue = answer.catch(() => undefined);
    return answer;
  };
}

const troubleWith = (work: Promise<unknown>) => work.then(() => undefined, troubleOf);

/** Takes up what has been stored since the last time, by any tab. */
async function follow(): Promise<void> {
  const changes = await changesSince(revision);
  if (changes.left) library.retain(Uint32Array.from(changes.left));
  for (const record of changes.changed) library.put(record);
  revision = changes.revision;
}

async function restoreFile(): Promise<void> {
  if (fileName !== undefined) return;
  const file = await readState('file').catch(() => undefined);
  fileName = file && library.openFile(new Uint8Array(file.bytes)) ? file.name : null;
}

const api = {
  async start(module: WebAssembly.Module) {
    await init({ module_or_path: module });
    library = new Library();
  },

  /** Says whether it is a file of games. Any other changes nothing. */
  openFile: inTurn(async (name: string, bytes: ArrayBuffer) => {
    if (!library.openFile(new Uint8Array(bytes))) return false;
    fileName = name;
    // The player still has the file, so a database with no room for it loses nothing.
    await troubleWith(writeState('file', undefined));
    await troubleWith(writeState('file', { name, bytes }));
    return true;
  }),

  find: inTurn(async (collection: CollectionName, filter: Filter, rows: number) => {
    const trouble = await troubleWith(collection === 'file' ? restoreFile() : follow());
    return { ...library.search(collection, filter, rows), fileName, trouble };
  }),

  text: inTurn((collection: CollectionName, number: number) => library.text(collection, number)),

  export: inTurn(async (collection: CollectionName) => {
    const trouble = await troubleWith(follow());
    return { text: library.export(collection), trouble };
  }),

  keepFile: inTurn(async (): Promise<{ added: number; trouble?: Trouble }> => {
    try {
      for (;;) {
        await follow();
        const records = library.fileToKeep();
        if (records.length === 0 || (await addGames(records, revision))) return { added: records.length };
      }
    } catch (error) {
      return { added: 0, trouble: troubleOf(error) };
    }
  }),

  /** Without a number, the whole collection as it was last listed. */
  remove: inTurn((collection: CollectionName, number?: number) =>
    troubleWith(removeGames(number === undefined ? [...library.ids(collection)] : [number])),
  ),

  findKept: inTurn(async (text: string) => {
    await troubleWith(follow());
    return library.findKept(text);
  }),

  setBook: inTurn((bytes: Uint8Array) => library.setBook(bytes)),

  explore: inTurn(async (fen: string) => {
    const trouble = await troubleWith(follow());
    return { ...library.explore(fen), trouble };
  }),
};

export type LibraryApi = typeof api;

expose(api);
