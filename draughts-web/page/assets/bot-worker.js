// Receives the compiled module, and then answers each turn with the bot's move.

import init, { think } from './wasm/draughts_web.js';

/** @type {Promise<unknown> | undefined} */
let ready;

self.onmessage = ({ data }) => {
  if (ready) ready.then(() => self.postMessage(think(data))).catch(reportError);
  else ready = init({ module_or_path: data });
};

// Unlike a rejection, this reaches the page's `onerror`.
self.onmessageerror = () => reportError(new Error('the module cannot be shared'));
