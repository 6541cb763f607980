// The one way to a worker. Comlink carries the calls; this starts the worker, and ends its calls with it.

import { type Endpoint, type Remote, wrap } from 'comlink';

/** A browser's worker, or one of Node.js made to look like it. */
export interface Thread extends Endpoint {
  terminate(): unknown;
  onerror: ((event: ErrorEvent) => unknown) | null;
  /** Tells Node.js whether to wait for it before the program ends. */
  setBusy?(isBusy: boolean): void;
}

/** What every worker exposes. */
export interface Startable {
  start(module: WebAssembly.Module): unknown;
}

export const isStopped = (error: unknown): boolean => error instanceof Error && error.name === 'AbortError';

/** A worker that starts at its first call, and again after it has failed or been closed. */
export class RemoteWorker<Api extends Startable> {
  readonly #spawn: () => Thread;
  readonly #load: () => Promise<WebAssembly.Module>;
  #started: Promise<{ api: Remote<Api> }> | undefined;
  #thread: Thread | undefined;
  /** How to fail each call that is under way. */
  readonly #pending = new Set<(reason: unknown) => void>();

  constructor(spawn: () => Thread, load: () => Promise<WebAssembly.Module>) {
    this.#spawn = spawn;
    this.#load = load;
  }

  get isBusy(): boolean {
    return this.#pending.size > 0;
  }

  /** Rejects if the worker cannot be started, fails or is closed. */
  async call<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const started = (this.#started ??= this.#start());
    let fail!: (reason: unknown) => void;
    const failed = new Promise<never>((_, reject) => this.#pending.add((fail = reject)));
    this.#thread?.setBusy?.(true);
    try {
      return await Promise.race([failed, started.then(({ api }) => work(api))]);
    } catch (error) {
      // A refused argument leaves the worker sound. Its error has lost its class on the way.
      if (error instanceof Error && error.name === 'RangeError') throw new RangeError(error.message);
      if (started === this.#started) this.close(error);
      throw error;
    } finally {
      this.#pending.delete(fail);
      this.#thread?.setBusy?.(this.isBusy);
    }
  }

  /** Ends the worker at once. Its calls reject with the reason, which by default `isStopped`. */
  close(reason: unknown = new DOMException('The work was stopped.', 'AbortError')): void {
    this.#thread?.terminate();
    this.#thread = this.#started = undefined;
    for (const fail of this.#pending) fail(reason);
    this.#pending.clear();
  }

  #start(): Promise<{ api: Remote<Api> }> {
    const started = this.#load().then(async (module) => {
      if (started !== this.#started) throw new DOMException('The work was stopped.', 'AbortError');
      const thread = (this.#thread = this.#spawn());
      thread.onerror = ({ message }) => this.close(new Error(message || 'the worker cannot be started'));
      const api = wrap<Api>(thread);
      await (api as Remote<Startable>).start(module);
      return { api };
    });
    return started;
  }
}
