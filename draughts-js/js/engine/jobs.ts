// What the engine's worker does.

import { type Remote, releaseProxy } from 'comlink';
import type { AnalysisView, SearchLimits } from '../generated/engine.js';
import init, {
  RawEngine,
  choose,
  findExercises,
  masterReply,
  provideTables,
  wantsTables,
} from '../generated/engine.js';

export type Progress =
  | { kind: 'started' }
  | { kind: 'loadingTables' }
  | { kind: 'reviewed'; done: number; total: number }
  | { kind: 'deepened'; analysis: AnalysisView };

export type Report = (progress: Progress) => void;

type Listener = Parameters<RawEngine['review']>[1];

let made: RawEngine | undefined;
/** It is made when first needed: Master has no use for its hash table. */
const engine = () => (made ??= new RawEngine());

/** Does some work, and ends only when all its reports have arrived. */
async function reporting<Result>(to: Report, work: (listener: Listener) => Result): Promise<Result> {
  const report = to as unknown as Remote<Report>;
  // Some browsers hold a port's messages back while the worker is busy, until the port has been used once.
  let last = report({ kind: 'started' });
  await last;
  try {
    return work({
      deepened: (analysis) => void (last = report({ kind: 'deepened', analysis })),
      reviewed: (done, total) => void (last = report({ kind: 'reviewed', done, total })),
    });
  } finally {
    await last;
    report[releaseProxy]();
  }
}

export const jobs = {
  start: async (module: WebAssembly.Module) => void (await init({ module_or_path: module })),
  wantsTables,
  provideTables,
  choose,
  masterReply,
  findExercises,
  check: (puzzle: string) => engine().check(puzzle),
  scoreMoves: (game: Uint8Array) => engine().scoreMoves(game),
  refute: (wrongTry: string) => engine().refute(wrongTry),
  analyse: (game: Uint8Array, limits: SearchLimits, report: Report) =>
    reporting(report, (listener) => engine().analyse(game, limits, listener)),
  review: (mainLine: string, report: Report) => reporting(report, (listener) => engine().review(mainLine, listener)),
};

export type Jobs = typeof jobs;
