// Animations. The board is in its final state before any of them starts, so
// each can be cut short, or left out where the player wants reduced motion.

const STEP_MS = 230;
const FADE_MS = 220;
const CROWN_MS = 380;
const TURN_PAUSE_MS = 160;
const TURN_MS = 560;

/** At every 7.5 degrees of a half turn, the size at which the board fits its frame. */
const TURN_SCALES = Array.from({ length: 25 }, (_, step) => {
  const angle = (step / 24) * Math.PI;
  return 1 / (Math.abs(Math.cos(angle)) + Math.sin(angle));
});

/** The animations of one change of the board. They run one after another. */
export class Motion {
  readonly #animations: Animation[] = [];
  #elapsedMs = 0;

  /**
   * Carries a piece through its stops, and fades out the piece taken on each jump.
   *
   * @param stops CSS translations
   * @param taken pictures, which are removed afterwards
   */
  slide(piece: HTMLElement, stops: string[], taken: HTMLElement[]): void {
    const duration = (stops.length - 1) * STEP_MS;
    const frames = stops.map((translate) => ({ translate, zIndex: 3, easing: 'ease-in-out' }));
    if (duration > 0) this.#run(piece, frames, { duration });
    taken.forEach((picture, jump) => {
      const delay = this.#elapsedMs + (jump + 0.6) * STEP_MS;
      const fade = { opacity: [1, 0], scale: [1, 0.5] };
      const remove = () => picture.remove();
      const animation = this.#run(picture, fade, { duration: FADE_MS, delay, fill: 'both' });
      if (animation) animation.finished.then(remove, remove);
      else remove();
    });
    this.#elapsedMs += duration;
  }

  crown(piece: HTMLElement): void {
    const frames = { opacity: [0, 1, 1], scale: [0.2, 1.5, 1] };
    this.#run(piece, frames, { duration: CROWN_MS, pseudoElement: '::after' });
    this.#elapsedMs += CROWN_MS;
  }

  /**
   * Brings the board round from the other side.
   *
   * @param upright what must not turn with it
   */
  turn(board: HTMLElement, upright: Iterable<Element>): void {
    const delay = this.#elapsedMs + TURN_PAUSE_MS;
    const timing = { duration: TURN_MS, delay, easing: 'ease-in-out' };
    this.#run(board, { rotate: ['-180deg', '0deg'], scale: TURN_SCALES }, timing);
    for (const each of upright) this.#run(each, { rotate: ['180deg', '0deg'] }, timing);
  }

  /** Shakes a piece that may not move. */
  shake(piece: Element): void {
    const transform = [0, -6, 6, -4, 0].map((percent) => `translateX(${percent}%)`);
    this.#run(piece, { transform }, { duration: STEP_MS, delay: 0 });
  }

  cancel(): void {
    for (const animation of this.#animations) animation.cancel();
  }

  /** Resolves when all have finished or been cancelled. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#animations.map((animation) => animation.finished));
  }

  #run(
    target: Element,
    frames: Keyframe[] | PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
  ): Animation | undefined {
    if (document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    const animation = target.animate(frames, { delay: this.#elapsedMs, fill: 'backwards', ...timing });
    this.#animations.push(animation);
    return animation;
  }
}
