import { computed, signal } from '@preact/signals';
import type { EngineClient } from 'draughts-js/engine/client.ts';
import type { Progress } from 'draughts-js/engine/jobs.ts';
import { isStopped } from 'draughts-js/remote-worker.ts';
import type { Study } from './study.ts';

type State = { kind: 'idle' | 'stopped' | 'failed' | 'fetching' } | Progress;

/** Runs the reviews of a study, and lets a file wait for one. */
export class Reviewer {
  readonly state = signal<State>({ kind: 'idle' });
  readonly isRunning = computed(() => !['idle', 'stopped', 'failed'].includes(this.state.value.kind));
  readonly #study: Study;
  readonly #engine: EngineClient;
  readonly #onStart: () => void;
  /** The review that is running, which says whether it came to its end. */
  #running: Promise<boolean> | undefined;
  /** Whether a review is to start, or to start again, when the screen comes to the top. */
  #isWanted: boolean;

  constructor(study: Study, engine: EngineClient, { isWanted, onStart }: { isWanted: boolean; onStart: () => void }) {
    this.#study = study;
    this.#engine = engine;
    this.#isWanted = isWanted;
    this.#onStart = onStart;
  }

  enter(left: AbortSignal): void {
    if (this.#isWanted && !this.#study.isReviewed) void this.start();
    left.addEventListener('abort', () => (this.#isWanted = this.isRunning.value));
  }

  start(): Promise<boolean> {
    this.state.value = { kind: 'fetching' };
    this.#onStart();
    return (this.#running = this.#run());
  }

  stop(): void {
    this.#engine.close();
  }

  /**
   * Waits for a review that is running, and renews one that edits have outdated. Says whether the
   * study has the review that it should.
   */
  async finish(onWait: () => void): Promise<boolean> {
    while (this.#running || this.#study.hasOutdatedReview) {
      const running = this.#running ?? this.start();
      onWait();
      if (!(await running)) break;
    }
    return this.state.value.kind === 'idle' || this.#study.isReviewed;
  }

  async #run(): Promise<boolean> {
    const { raw } = this.#study;
    const [key, mainLine] = [raw.reviewKey(), raw.mainLine()];
    let end: State = { kind: 'idle' };
    try {
      const review = await this.#engine.run(
        raw.wholeGame(),
        (jobs, report) => jobs.review(mainLine, report),
        (progress) => (this.state.value = progress),
      );
      this.#study.keepReview(key, review);
    } catch (error) {
      if (!isStopped(error)) console.warn('The review failed:', error);
      end = { kind: isStopped(error) ? 'stopped' : 'failed' };
    }
    this.#running = undefined;
    this.state.value = end;
    return end.kind === 'idle';
  }
}
