// The engine: a WebAssembly module of its own, fetched after the first load and run in a worker.

/** @import { Answer, Jobs, Report } from './coach/jobs.js' */
import { compile } from './compile.js';

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** Fetches the engine, once. After a failure it tries afresh. */
export function loadEngine() {
  loading ??= compile(new URL('coach/wasm/engine_bg.wasm', import.meta.url)).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** A worker that does one job at a time. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ id: number, brief: boolean, posted: boolean, drop: () => void } | undefined} */
  #job;
  #jobs = 0;

  /**
   * Does a job, in place of any other. Resolves to undefined if it is stopped, and
   * rejects if the engine cannot be loaded or fails.
   *
   * @template {keyof Jobs} Kind
   * @param {Kind} kind
   * @param {Jobs[Kind]['input']} input
   * @param {(report: Report) => void} [onReport]
   * @returns {Promise<Jobs[Kind]['output'] | undefined>}
   */
  run(kind, input, onReport) {
    this.stop();
    return new Promise((resolve, reject) => {
      const id = ++this.#jobs;
      const job = { id, brief: kind === 'solve', posted: false, drop: () => resolve(undefined) };
      this.#job = job;

      /** @param {unknown} error */
      const fail = (error) => {
        if (this.#job !== job) return;
        reject(error);
        this.close();
      };
      /** @param {MessageEvent<Answer>} event */
      const receive = ({ data }) => {
        if (this.#job !== job || data.id !== id) return;
        if ('report' in data) return onReport?.(data.report);
        if ('error' in data) return fail(new Error(data.error));
        this.#job = undefined;
        resolve(/** @type {Jobs[Kind]['output']} */ (data.output));
      };
      /** @param {WebAssembly.Module} module */
      const post = (module) => {
        if (this.#job !== job) return;
        const address = new URL('coach/engine-worker.js', import.meta.url);
        this.#worker ??= new Worker(address, { type: 'module' });
        this.#worker.onmessage = receive;
        this.#worker.onerror = fail;
        this.#worker.postMessage({ id, kind, input, module });
        job.posted = true;
      };
      loadEngine().then(post).catch(fail);
    });
  }

  /**
   * Stops the job. A busy worker hears nothing, so it is ended; but one that is on
   * an ending is only told, since the next position will need the same tables.
   */
  stop() {
    const job = this.#job;
    this.#job = undefined;
    job?.drop();
    if (job?.brief) this.#worker?.postMessage(null);
    else if (job?.posted) this.close();
  }

  /** Stops any job at once, and gives the worker's memory back. */
  close() {
    this.#job?.drop();
    this.#job = undefined;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
