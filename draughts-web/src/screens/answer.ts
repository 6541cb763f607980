import { type Signal, signal } from '@preact/signals';
import { watch } from '../shell/screens.tsx';
import { fetchBook } from '../store/book.ts';
import { writes } from '../store/database.ts';
import { coalesced } from '../store/library.ts';

/** What the library's worker says to a question. It is asked again when the book comes, and when games are stored. */
export class Answer<Question, Value> {
  /** With the question that it answers, which may no longer be the current one. */
  readonly latest: Signal<{ question: Question; value: Value } | undefined> = signal(undefined);
  readonly failure = signal<'explorer-failed' | 'games-failed' | undefined>(undefined);
  readonly refresh = coalesced(() => this.#update());
  readonly #ask: (question: Question) => Promise<Value>;
  #question: Question | undefined;
  #wantsBook: boolean;

  constructor(ask: (question: Question) => Promise<Value>, { needsBook = true } = {}) {
    this.#ask = ask;
    this.#wantsBook = needsBook;
  }

  /** @param question it may read signals, and gives undefined while the answer is out of sight */
  follow(left: AbortSignal, question: () => Question | undefined): void {
    writes.addEventListener('stored', () => void this.refresh(), { signal: left });
    left.addEventListener('abort', () => (this.#question = undefined));
    watch(left, () => {
      this.#question = question();
      void this.refresh();
    });
  }

  retry(): void {
    this.failure.value = undefined;
    this.#wantsBook = true;
    void this.refresh();
  }

  async #update(): Promise<void> {
    const question = this.#question;
    if (question === undefined) return;
    try {
      this.latest.value = { question, value: await this.#ask(question) };
      if (this.failure.value === 'games-failed') this.failure.value = undefined;
    } catch (error) {
      console.warn('The games cannot be read:', error);
      this.failure.value = 'games-failed';
      return;
    }
    if (!this.#wantsBook) return;
    this.#wantsBook = false;
    fetchBook().then(this.refresh, () => (this.failure.value = 'explorer-failed'));
  }
}
