// Holds an index of the stored games, the opened file and the book, and searches them off the page's thread.
// An answer's `trouble` is that of the database; the rest is then what was last read from it.

import { expose } from 'comlink';
import init, { type Filter, Library, type Row, exportGames, findKept, rowsOf } from 'draughts-js/generated/coach.js';
import { type Trouble, readState, troubleOf, writeState } from './database.ts';
import { addGames, changesSince, gamesByIds, removeGames } from './games.ts';

/** Some of the stored games, or of the opened file's. */
export type Selection = Filter & { inFile?: boolean };

/** With fewer changes than this, catching up at the next visit is quicker than storing the index again. */
const CHANGES_WORTH_STORING = 50;

/** The worker is named after its WebAssembly, whose address holds a hash. */
const build = self.name;

let library: Library;
/** That of the index. Undefined until the stored one has been looked for. */
let revision: number | undefined;
let changesNotStored = 0;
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

/** A database with no room for it loses nothing but time. */
const storeIndex = inTurn(() =>
  troubleWith(writeState('index', { build, revision: revision ?? 0, bytes: library.indexBytes() })),
);

/** Takes up what has been stored since the last time, by any tab. Resolves to the revision. */
async function follow(): Promise<number> {
  if (revision === undefined) {
    const stored = await readState('index');
    revision = stored?.build === build && library.restoreIndex(stored.bytes) ? stored.revision : 0;
  }
  const changes = await changesSince(revision);
  if (changes.left) library.retain(Uint32Array.from(changes.left));
  for (const record of changes.changed) library.put(record);
  changesNotStored += changes.changed.length;
  // The names in a deleted game must not stay behind.
  if (changesNotStored >= CHANGES_WORTH_STORING || (changes.left && revision > 0)) {
    changesNotStored = 0;
    void storeIndex();
  }
  return (revision = changes.revision);
}

async function restoreFile(): Promise<void> {
  if (fileName !== undefined) return;
  const file = await readState('file').catch(() => undefined);
  fileName = file && library.openFile(new Uint8Array(file.bytes)) ? file.name : null;
}

/** A page of an earlier release stored no `fileName`. */
const lastFileName = async () => fileName ?? (await readState('fileName')) ?? (await readState('file'))?.name;

/** Answers once the games are up to date, as far as the database allows. */
function current<Values extends unknown[], Result>(call: (...values: Values) => Result) {
  return inTurn(async (...values: Values) => {
    await troubleWith(follow());
    return call(...values);
  });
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
    await troubleWith(writeState('file', undefined).then(() => writeState('fileName', undefined)));
    await troubleWith(writeState('file', { name, bytes }).then(() => writeState('fileName', name)));
    return true;
  }),

  /** The stored games come newest first. `drafts` has the ids of the rows that are drafts. */
  find: inTurn(async (selection: Selection, rowCount: number) => {
    const { inFile = false } = selection;
    let trouble = await troubleWith(inFile ? restoreFile() : follow());
    const found = library.search(inFile, selection);
    const first = Uint32Array.from((inFile ? found.matches : found.matches.reverse()).slice(0, rowCount));
    const records = inFile ? [] : await gamesByIds(first).catch((error: unknown) => void (trouble = troubleOf(error)));
    const rows: Row[] = inFile ? library.fileRows(first) : rowsOf(records ?? [], first);
    const draftRows = (records ?? []).filter(({ draft }) => draft).map(({ id }) => id);
    return { ...found, rows, draftRows, fileName: await lastFileName().catch(() => undefined), trouble };
  }),

  fileText: inTurn((number: number) => library.fileText(number)),

  export: inTurn(async (ids: number[]): Promise<{ text?: string; trouble?: Trouble }> => {
    try {
      return { text: exportGames(await gamesByIds(ids)) };
    } catch (error) {
      return { trouble: troubleOf(error) };
    }
  }),

  keepFile: inTurn(async (): Promise<{ added: number; trouble?: Trouble }> => {
    try {
      for (;;) {
        const chosenAt = await follow();
        const records = library.fileToKeep(await gamesByIds());
        if (records.length > 0 && !(await addGames(records, chosenAt))) continue;
        await follow();
        return { added: records.length };
      }
    } catch (error) {
      return { added: 0, trouble: troubleOf(error) };
    }
  }),

  remove: inTurn((ids: number[]) => troubleWith(removeGames(ids).then(follow))),

  findKept: inTurn(async (text: string) => {
    await troubleWith(follow());
    return findKept(await gamesByIds(library.relatedTo(text)).catch(() => []), text);
  }),

  hasBook: inTurn(() => library.hasBook()),

  setBook: inTurn((bytes: Uint8Array) => library.setBook(bytes)),

  explore: inTurn(async (fen: string, among: Selection) => {
    const { inFile = false } = among;
    const trouble = await troubleWith(inFile ? restoreFile() : follow());
    return { ...library.explore(fen, inFile, { drafts: false, ...among }), trouble };
  }),

  ballots: current((name: string) => library.ballots(name)),

  players: current(() => library.players()),

  profile: current((filter: Filter) => library.profile({ drafts: false, ...filter })),

  audit: current((repertoire: string) => library.audit(repertoire)),

  addScores: inTurn((found: string) => library.addScores(found)),
};

export type LibraryApi = typeof api;

expose(api);
