import { type Remote, proxy, transfer } from 'comlink';
import { RemoteWorker, type Thread } from '../remote-worker.ts';
import type { Jobs, Progress, Report } from './jobs.ts';

/** On a slow line, a job goes on without the tables after this long. They join it when they come. */
const LONGEST_WAIT_MS = 10_000;

/** Where the parts of the engine come from. */
export interface EngineSource {
  spawn: () => Thread;
  module: () => Promise<WebAssembly.Module>;
  tables: () => Promise<Uint8Array<ArrayBuffer>>;
}

/** The engine's worker, which gets the endgame tables when a job first needs them. */
export class EngineClient extends RemoteWorker<Jobs> {
  readonly #source: EngineSource;
  /** For each worker that has asked for them. */
  readonly #tables = new WeakMap<Remote<Jobs>, Promise<unknown>>();

  constructor(source: EngineSource) {
    super(source.spawn, source.module);
    this.#source = source;
  }

  /** @param game where the job searches, if it can use the tables */
  async run<Result>(
    game: Uint8Array | undefined,
    job: (jobs: Remote<Jobs>, report: Report) => Promise<Result>,
    onProgress?: Report,
  ): Promise<Result> {
    let isOver = false;
    const report = (progress: Progress) => void (isOver || onProgress?.(progress));
    try {
      return await this.call(async (jobs) => {
        report({ kind: 'started' });
        if (game && (await jobs.wantsTables(game))) await (this.#tables.get(jobs) ?? this.#provideTables(jobs, report));
        return job(jobs, proxy(report));
      });
    } finally {
      isOver = true;
    }
  }

  /** If they cannot be had, as offline, the job goes on without them, and the next one tries again. */
  #provideTables(jobs: Remote<Jobs>, report: Report): Promise<unknown> {
    report({ kind: 'loadingTables' });
    const provided = new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, LONGEST_WAIT_MS);
      void this.#source
        .tables()
        .then((bytes) => jobs.provideTables(transfer(bytes, [bytes.buffer])))
        .catch(() => this.#tables.delete(jobs))
        .finally(() => {
          clearTimeout(timer);
          resolve();
        });
    });
    this.#tables.set(jobs, provided);
    return provided;
  }
}
