import { signal } from '@preact/signals';
import type { EngineClient } from 'draughts-js/engine/client.ts';
import { isStopped } from 'draughts-js/remote-worker.ts';
import { watch } from '../../shell/screens.tsx';
import { fetchBook } from '../../store/book.ts';
import { ask } from '../../store/library.ts';
import { Answer } from '../answer.ts';

/** Has a repertoire judged, and the engine score the positions that the book lacks. */
export class Auditor {
  readonly answer = new Answer(
    async (repertoire: string) => {
      // Without the book the engine does it all.
      await fetchBook().catch(() => undefined);
      return ask((library) => library.audit(repertoire));
    },
    { needsBook: false },
  );
  readonly hasEngineFailed = signal(false);
  readonly #engine: EngineClient;
  #isScoring = false;

  constructor(engine: EngineClient) {
    this.#engine = engine;
  }

  follow(left: AbortSignal, repertoire: () => string | undefined): void {
    this.answer.follow(left, repertoire);
    watch(left, () => {
      const { question, value } = this.answer.latest.value ?? {};
      if (value && question === repertoire() && !this.hasEngineFailed.value) void this.#score(value.next, left);
    });
  }

  async #score(games: number[][], left: AbortSignal): Promise<void> {
    if (this.#isScoring || games.length === 0) return;
    this.#isScoring = true;
    try {
      for (const game of games.map((bytes) => Uint8Array.from(bytes))) {
        if (left.aborted) break;
        const found = await this.#engine.run(game, (jobs) => jobs.scoreMoves(game));
        await ask((library) => library.addScores(found));
      }
    } catch (error) {
      this.hasEngineFailed.value = !isStopped(error);
    }
    this.#isScoring = false;
    void this.answer.refresh();
  }
}
