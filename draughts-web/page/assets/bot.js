import { think } from './wasm/draughts_web.js';

/** The bot, in a worker. If the worker fails, the page thinks instead, so that play goes on. */
export class Bot {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ turn: string, resolve: (reply: string) => void }[]} In the order of the answers. */
  #waiting = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    try {
      this.#worker = new Worker(new URL('bot-worker.js', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data);
      this.#worker.onerror = () => this.#takeOver();
      this.#worker.postMessage(module);
    } catch {
      this.#takeOver();
    }
  }

  /**
   * @param {string} turn
   * @returns {Promise<string>}
   */
  async reply(turn) {
    const worker = this.#worker;
    if (!worker) return think(turn);
    return new Promise((resolve) => {
      this.#waiting.push({ turn, resolve });
      worker.postMessage(turn);
    });
  }

  #takeOver() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { turn, resolve } of this.#waiting.splice(0)) resolve(think(turn));
  }
}
