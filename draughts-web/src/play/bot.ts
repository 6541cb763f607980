import { signal } from '@preact/signals';
import { type Opponent, botReply } from 'draughts-js/generated/app.js';
import { RemoteWorker, isStopped } from 'draughts-js/remote-worker.ts';
import { abortDownloads, appModule, newEngine } from '../modules.ts';
import BotWorker from './bot-worker.ts?worker';
import type { BotApi } from './bot-worker.ts';
import { isMaster } from './levels.ts';

/** How long the engine may take to start before the player is told of it. */
const SIGN_DELAY_MS = 700;

/** The bot at every level, in a worker. */
export class Bot {
  /** Master's engine. It is anything but ready only while a reply is awaited. */
  readonly engineState = signal<'ready' | 'fetching' | 'failed'>('ready');
  readonly #worker = new RemoteWorker<BotApi>(() => new BotWorker(), appModule);
  readonly #engine = newEngine();
  /** Ends Master's wait after a failure. */
  #resume: ((again: boolean) => void) | undefined;
  #signTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    addEventListener('online', () => this.retry());
    // It is started now, while the connection is known to work.
    this.#worker.call(() => Promise.resolve()).catch(() => undefined);
  }

  /** Resolves to undefined if it is stopped. */
  reply(level: Opponent | null, turn: string, game: Uint8Array | undefined): Promise<string | undefined> {
    // The weaker strengths need only three pieces, which they solve at once.
    if (isMaster(level)) return this.#masterReply(turn, level === 'master-3' ? game : undefined);
    // If the worker fails, the page thinks instead, so that play goes on.
    return this.#worker.call((worker) => worker.botReply(turn)).catch(() => botReply(turn));
  }

  /** Tries again after a failure, or in place of a download that may have stalled. */
  retry(): void {
    if (this.engineState.peek() !== 'fetching') return this.#resume?.(true);
    const stalled = new Error('the download has stalled');
    abortDownloads(stalled);
    this.#engine.close(stalled);
    // By then the failure has been met.
    setTimeout(() => this.#resume?.(true));
  }

  stop(): void {
    if (this.#engine.isBusy) this.#engine.close();
    this.#resume?.(false);
    this.#become('ready');
  }

  /** Without its engine, Master waits until that can be had. */
  async #masterReply(turn: string, game: Uint8Array | undefined): Promise<string | undefined> {
    this.#signTimer = setTimeout(() => this.#become('fetching'), SIGN_DELAY_MS);
    for (;;) {
      try {
        return await this.#engine.run(
          game,
          (jobs) => jobs.masterReply(turn),
          () => this.#become('ready'),
        );
      } catch (error) {
        if (isStopped(error)) return undefined;
        console.warn('Master cannot think:', error);
        const again = new Promise<boolean>((resolve) => (this.#resume = resolve));
        this.#become('failed');
        if (!(await again)) return undefined;
        this.#become('fetching');
      }
    }
  }

  #become(state: typeof this.engineState.value): void {
    clearTimeout(this.#signTimer);
    this.engineState.value = state;
  }
}
