import type { Remote } from 'comlink';
import coachAddress from 'draughts-js/generated/coach_bg.wasm?url';
import { RemoteWorker } from 'draughts-js/remote-worker.ts';
import { coachModule } from '../modules.ts';
import LibraryWorker from './library-worker.ts?worker';
import type { LibraryApi } from './library-worker.ts';

const worker = new RemoteWorker<LibraryApi>(() => new LibraryWorker({ name: coachAddress }), coachModule);

/** Asks the library's worker, which answers in order. Rejects if that cannot be loaded or fails. */
export const ask = <Result>(question: (library: Remote<LibraryApi>) => Promise<Result>): Promise<Result> =>
  worker.call(question);

/** Runs a task whenever that is asked for, but one at a time: all that ask meanwhile share one more run. */
export function coalesced(task: () => Promise<unknown>): () => Promise<unknown> {
  let last: Promise<unknown> = Promise.resolve();
  let isDue = false;
  return () => {
    if (isDue) return last;
    isDue = true;
    return (last = last.then(() => {
      isDue = false;
      return task();
    }));
  };
}
