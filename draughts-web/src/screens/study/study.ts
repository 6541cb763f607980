import { type Signal, batch, signal } from '@preact/signals';
import { type CursorView, type Message, Study as RawStudy, type TreeView } from 'draughts-js/generated/coach.js';
import { readReview, saveReview } from '../../store/games.ts';

export type Action = (study: RawStudy) => Message | undefined | void;

/** A game with its variations and notes. Its tree and its text are taken from Rust only after an edit. */
export class Study {
  /** For what changes nothing. */
  readonly raw: RawStudy;
  readonly cursor: Signal<CursorView>;
  readonly tree: Signal<TreeView>;
  /** As PDN, without the review. */
  readonly text: Signal<string>;
  #revision: number;
  /** The key of the last review that it was given. */
  #reviewed: string | undefined;

  /** @param text as PDN, with some part that is sound */
  constructor(text: string) {
    this.raw = new RawStudy(text);
    this.cursor = signal(this.raw.cursor());
    this.tree = signal(this.raw.tree());
    this.text = signal(this.raw.text());
    this.#revision = this.raw.revision();
  }

  /** Moves the cursor or edits the game, and gives what forbids that. */
  act(action: Action): Message | undefined {
    const refusal = action(this.raw) ?? undefined;
    batch(() => {
      this.cursor.value = this.raw.cursor();
      if (this.#revision === this.raw.revision()) return;
      this.#revision = this.raw.revision();
      this.tree.value = this.raw.tree();
      this.text.value = this.raw.text();
    });
    return refusal;
  }

  /** Whether it has a review of the game as that stands. */
  get isReviewed(): boolean {
    return this.#reviewed === this.raw.reviewKey() && this.tree.peek().review !== null;
  }

  /** Whether an edit has changed what its review judged. */
  get hasOutdatedReview(): boolean {
    return this.#reviewed !== undefined && !this.isReviewed && this.tree.peek().heading.plies > 0;
  }

  /** Takes up the stored review of this game, if there is one that can be read. */
  async recallReview(): Promise<void> {
    if (this.isReviewed) return;
    const key = this.raw.reviewKey();
    try {
      const stored = await readReview(key);
      if (stored) this.#setReview(key, stored.review);
    } catch (error) {
      console.warn('The stored review cannot be read:', error);
    }
  }

  /**
   * Takes the engine's review, and stores it. Where that fails, the next visit reviews again.
   *
   * @param key that of the game when the review began
   */
  keepReview(key: string, review: string): void {
    this.#setReview(key, review);
    saveReview({ key, review }).catch((error: unknown) => console.warn('The review cannot be stored:', error));
  }

  #setReview(key: string, review: string): void {
    this.raw.setReview(review);
    this.#reviewed = key;
    this.tree.value = this.raw.tree();
  }
}
