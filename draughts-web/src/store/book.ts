import bookAddress from '../../../draughts-bot/src/engine/book/book.bin?url';
import { download } from '../modules.ts';
import { ask } from './library.ts';

let fetching: Promise<void> | undefined;

/** Hands the book to the library's worker, unless that has it. */
export function fetchBook(): Promise<void> {
  const handOver = async () => {
    if (await ask((library) => library.hasBook())) return;
    const bytes = await download(bookAddress);
    await ask((library) => library.setBook(bytes));
  };
  return (fetching ??= handOver().finally(() => (fetching = undefined)));
}
