import { signal } from '@preact/signals';
import type { App, ClockView } from 'draughts-js/generated/app.js';

const TICK_MS = 100;

interface Game {
  /** Whether the page keeps the game waiting. */
  isHeld: () => boolean;
  onFlag: () => void;
}

/** Tells the app the time while the game is in sight, and follows its clock. */
export class Timekeeper {
  readonly clock = signal<ClockView | undefined>(undefined);
  readonly #app: App;
  readonly #game: Game;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App, game: Game) {
    this.#app = app;
    this.#game = game;
    document.addEventListener('visibilitychange', () => this.#beat());
    addEventListener('pagehide', () => {
      app.tick(performance.now());
      app.pause();
    });
  }

  /** Brings the clock up to date, as it must be before an action, and goes on doing so while it runs. */
  tick(): void {
    const isHeld = document.hidden || this.#game.isHeld();
    if (!isHeld || this.#app.clock()?.running) this.#app.tick(performance.now());
    if (isHeld) this.#app.pause();
    const clock = (this.clock.value = this.#app.clock());
    clearTimeout(this.#timer);
    if (clock?.running) this.#timer = setTimeout(() => this.#beat(), TICK_MS);
  }

  #beat(): void {
    this.tick();
    const clock = this.clock.peek();
    if (clock?.white.ms === 0 || clock?.black.ms === 0) this.#game.onFlag();
  }
}
