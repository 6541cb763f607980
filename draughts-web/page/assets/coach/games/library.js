/** @import { Calls, Reply } from './calls.js' */
import { coachModule } from '../module.js';

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, { resolve: (output: unknown) => void, reject: (error: unknown) => void }>} */
const waiting = new Map();
let asked = 0;

/** After a failure the next call starts afresh. @param {unknown} error */
function fail(error) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(error);
  waiting.clear();
}

function start() {
  const started = new Worker(new URL('library-worker.js', import.meta.url), { type: 'module' });
  started.onerror = fail;
  /** @param {MessageEvent<Reply>} event */
  started.onmessage = ({ data }) => {
    if ('error' in data) return fail(new Error(data.error));
    waiting.get(data.id)?.resolve(data.output);
    waiting.delete(data.id);
  };
  return started;
}

/**
 * Asks the library's worker, which answers in order. Rejects if that cannot be loaded or fails.
 *
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Parameters<Calls[Name]>} values
 * @returns {ReturnType<Calls[Name]>}
 */
export function ask(name, ...values) {
  const id = ++asked;
  const answer = new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  coachModule().then((module) => (worker ??= start()).postMessage({ id, name, values, module })).catch(fail);
  return /** @type {ReturnType<Calls[Name]>} */ (answer);
}

/**
 * Runs a task whenever that is asked for, but one at a time: all that ask meanwhile share one more run.
 *
 * @param {() => Promise<void>} task
 */
export function coalesced(task) {
  let last = Promise.resolve();
  let isDue = false;
  return () => {
    if (isDue) return last;
    isDue = true;
    return (last = last.then(() => ((isDue = false), task())));
  };
}
