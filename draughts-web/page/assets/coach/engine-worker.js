// Does the engine's jobs, and tells the page how each is going.

/** @import { Answer, Order, Report } from './jobs.js' */
import init, { Coach, readFile, readGame, think } from './wasm/engine.js';

/** An analysis is a row of searches, each twice as long as the last: half a minute in all. */
const FIRST_SEARCH_MS = 125;
const LAST_SEARCH_MS = 16_000;

/** @type {Promise<unknown> | undefined} */
let ready;
/** @type {Coach | undefined} Made when first needed: Master has no use for its hash table. */
let coach;
/** @type {Order | undefined} */
let latest;

/** @type {(answer: Answer) => void} */
const post = (answer) => self.postMessage(answer);

/** @param {MessageEvent<Order>} event */
self.onmessage = async ({ data: order }) => {
  latest = order;
  try {
    await (ready ??= init({ module_or_path: order.module }));
    post({ id: order.id, output: await work(order) });
  } catch (error) {
    post({ id: order.id, error: String(error) });
  }
};

// Unlike a rejection, this reaches the page's `onerror`.
self.onmessageerror = () => reportError(new Error('the module cannot be shared'));

/** @param {Order} order */
function work(order) {
  const listener = listenerFor(order);
  listener.report({ kind: 'started' });
  switch (order.kind) {
    case 'think':
      return think(order.input);
    case 'readFile':
      return JSON.parse(readFile(order.input));
    case 'readGame':
      return JSON.parse(readGame(order.input));
    case 'review':
      return JSON.parse((coach ??= new Coach()).review(order.input, listener));
    case 'refute':
      return JSON.parse((coach ??= new Coach()).refute(order.input));
    case 'analyse':
    case 'solve':
      return analyse(order, order.input);
  }
}

/** @param {Order} order */
function listenerFor({ id }) {
  /** @type {(made: Report) => void} */
  const report = (made) => post({ id, report: made });
  return {
    report,
    solvingTables: () => report({ kind: 'solvingTables' }),
    /** @type {(done: number, total: number) => void} */
    reviewed: (done, total) => report({ kind: 'reviewed', done, total }),
    /** @type {(json: string) => void} */
    deepened: (json) => report({ kind: 'deepened', analysis: JSON.parse(json) }),
  };
}

/**
 * The pauses between the searches let a newer order through, and let a browser end the
 * worker promptly while a player is stepping through positions.
 *
 * @param {Order} order
 * @param {string} game
 */
async function analyse(order, game) {
  for (let ms = FIRST_SEARCH_MS; ms <= LAST_SEARCH_MS; ms *= 2) {
    await new Promise((resolve) => setTimeout(resolve));
    if (latest !== order || !(coach ??= new Coach()).analyse(game, ms, listenerFor(order))) break;
  }
  return null;
}
