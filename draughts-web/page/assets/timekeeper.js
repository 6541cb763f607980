/** @import { App } from './app.js' */
import { showClocks } from './panels/clocks.js';

const TICK_MS = 100;

/** Tells the app the time while the game is in sight, and shows its clock. */
export class Timekeeper {
  #app;
  #isHeld;
  #onFlag;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {App} app
   * @param {{ isHeld: () => boolean, onFlag: () => void }} game whether the page keeps it waiting
   */
  constructor(app, { isHeld, onFlag }) {
    this.#app = app;
    this.#isHeld = isHeld;
    this.#onFlag = onFlag;
    document.addEventListener('visibilitychange', () => this.#beat());
    addEventListener('pagehide', () => {
      app.tick(performance.now());
      app.pause();
    });
  }

  /** Brings the clock up to date, as it must be before an action. */
  tick() {
    const isHeld = document.hidden || this.#isHeld();
    if (isHeld && !this.#app.clock()?.running) return this.#app.pause();
    this.#app.tick(performance.now());
    if (isHeld) this.#app.pause();
  }

  /** Shows the clock, and goes on doing so while it runs. */
  show() {
    const clock = this.#app.clock();
    showClocks(clock);
    clearTimeout(this.#timer);
    if (clock?.running) this.#timer = setTimeout(() => this.#beat(), TICK_MS);
  }

  #beat() {
    this.tick();
    const clock = this.#app.clock();
    if (clock?.white.ms === 0 || clock?.black.ms === 0) this.#onFlag();
    else this.show();
  }
}
