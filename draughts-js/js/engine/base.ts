import * as checked from '../arguments.ts';
import { embedded } from '../embedded.ts';
import { type Game, asGame } from '../game.ts';
import type { AnalysisView, Opponent, ScoreView, SearchLimits } from '../generated/engine.js';
import type { Move } from '../move.ts';
import type { Thread } from '../remote-worker.ts';
import { EngineClient } from './client.ts';
import type { Progress } from './jobs.ts';

/** For White, whoever is to move. Only an `estimate` is not proved. */
export type Score = ScoreView;

export interface Line {
  moves: string[];
  score: Score;
  /** The most plies that a proved win can take, which is often known before its true length. */
  maxPlies: number | null;
}

export interface Analysis extends Omit<AnalysisView, 'lines'> {
  /** Null if the game is over. */
  bestMove: Move | null;
  /** The best first. */
  lines: Line[];
}

export interface SearchOptions extends SearchLimits {
  /** It is called as each depth is finished. */
  onDepth?: (analysis: Analysis) => void;
  /** It stops the search at once, and the call rejects with its reason. */
  signal?: AbortSignal;
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function module(): Promise<WebAssembly.Module> {
  const { default: code } = await import('../generated/engine_bg.wasm?embed');
  return (compiled ??= WebAssembly.compile(embedded(code)));
}

async function tables(): Promise<Uint8Array<ArrayBuffer>> {
  return embedded((await import('../../../draughts-tablebase/src/bundle/endings.bin?embed')).default);
}

/** The engine, whichever kind of worker it runs in. */
export class BaseEngine {
  readonly #client: EngineClient;
  /** The last call, which the next waits for. */
  #queue: Promise<unknown> = Promise.resolve();
  #open = new AbortController();

  /** @internal */
  constructor(spawn: () => Thread) {
    this.#client = new EngineClient({ spawn, module, tables });
  }

  /** Searches a game or a FEN, under its draw rules. With up to five pieces and a usual rule, the result is exact. */
  async analyse(where: Game | string, options: SearchOptions = {}): Promise<Analysis> {
    const { onDepth, signal, ...limits } = options;
    checkLimits(limits);
    // The caller may play on while the engine thinks.
    const game = asGame(where).copy();
    const bytes = game.toBytes();
    const follow = (progress: Progress) =>
      progress.kind === 'deepened' && onDepth?.(analysisOf(progress.analysis, game));
    const search = () => this.#client.run(bytes, (jobs, report) => jobs.analyse(bytes, limits, report), follow);
    return analysisOf(await this.#inTurn(search, signal), game);
  }

  /** The best move that `analyse` finds. Null if the game is over. */
  async choose(where: Game | string, options: SearchOptions = {}): Promise<Move | null> {
    return (await this.analyse(where, options)).bestMove;
  }

  /** The move of a level of the game, such as `master-1`, which is weaker than the whole engine. */
  async chooseAs(
    level: Opponent,
    where: Game | string,
    options: { seed?: number | bigint; signal?: AbortSignal } = {},
  ): Promise<Move | null> {
    const game = asGame(where).copy();
    const [bytes, name, seed] = [game.toBytes(), checked.text('a level', level), checked.seed(options.seed)];
    const text = await this.#inTurn(
      () => this.#client.run(bytes, (jobs) => jobs.choose(bytes, name, seed)),
      options.signal,
    );
    return text === undefined ? null : game.parseMove(text);
  }

  /** Ends the worker, and every search that runs or waits. A later call starts another. Node.js exits without this. */
  close(): void {
    this.#open.abort();
    this.#open = new AbortController();
    this.#client.close();
  }

  #inTurn<Result>(job: () => Promise<Result>, asked: AbortSignal | undefined): Promise<Result> {
    const signal = AbortSignal.any(asked ? [this.#open.signal, asked] : [this.#open.signal]);
    return new Promise((resolve, reject) => {
      let isRunning = false;
      const stop = () => (isRunning ? this.#client.close(signal.reason) : reject(signal.reason as Error));
      signal.throwIfAborted();
      signal.addEventListener('abort', stop);
      this.#queue = this.#queue.then(async () => {
        isRunning = !signal.aborted;
        if (isRunning) await job().then(resolve, reject);
        signal.removeEventListener('abort', stop);
      });
    });
  }
}

const LIMITS: Record<keyof SearchLimits, (value: unknown) => boolean> = {
  time: Number.isFinite,
  depth: Number.isSafeInteger,
  nodes: Number.isSafeInteger,
  lines: Number.isSafeInteger,
};

/** On their way to Rust, NaN and Infinity would turn into no limit at all. */
function checkLimits(limits: SearchLimits): void {
  for (const [name, value] of Object.entries<number | undefined>({ ...limits })) {
    if (!(name in LIMITS)) throw new RangeError(`${name} is no limit; they are ${Object.keys(LIMITS).join(', ')}`);
    if (value === undefined || (LIMITS[name as keyof SearchLimits](value) && value >= 0)) continue;
    throw new RangeError(`${name} is ${name === 'time' ? 'in seconds' : 'a whole number'}, from 0`);
  }
}

function analysisOf({ lines, ...rest }: AnalysisView, game: Game): Analysis {
  const bestMove = lines.length > 0 ? game.parseMove(lines[0].first.text) : null;
  return { bestMove, lines: lines.map(({ moves, score, maxPlies }) => ({ moves, score, maxPlies })), ...rest };
}
