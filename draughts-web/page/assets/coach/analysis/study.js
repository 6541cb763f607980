/** @import { Message, Study as View } from '../../view.js' */
import { WebStudy } from '../wasm/coach.js';

/** Moves tried from a position: the Rust side, with its JSON turned into typed values. */
export class Study {
  #study;

  /** @param {string} [fen] a sound one; without it, the start of a game */
  constructor(fen) {
    this.#study = new WebStudy(fen);
  }

  /** @returns {View} */
  view() {
    return JSON.parse(this.#study.view());
  }

  /** An opaque text for the engine. */
  game() {
    return this.#study.game();
  }

  /**
   * @param {number[]} squares a tap, or the path of a drag
   * @returns {Message | null} the rule that forbids it
   */
  enter(squares) {
    return JSON.parse(this.#study.enter(Uint8Array.from(squares)));
  }

  cancel() {
    this.#study.cancel();
  }

  /** @param {string} move */
  play(move) {
    this.#study.play(move);
  }

  /** @param {number} plies */
  goTo(plies) {
    this.#study.goTo(plies);
  }
}
