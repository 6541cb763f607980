/** @import { Message, Puzzle } from '../../view.js' */
import { WebPuzzles } from '../wasm/coach.js';

/** The player's puzzles: the Rust side, with its JSON turned into typed values. */
export class Course {
  /** The actions that take and give nothing but plain values. */
  actions = new WebPuzzles();

  /** @returns {Puzzle} */
  view() {
    return JSON.parse(this.actions.view());
  }

  /** @returns {Message[]} */
  takeNotices() {
    return JSON.parse(this.actions.takeNotices());
  }

  saveAgain() {
    return this.actions.save();
  }

  /**
   * @param {number[]} squares a tap, or the path of a drag
   * @returns {Message | null} the rule that forbids it
   */
  enter(squares) {
    return JSON.parse(this.actions.enter(Uint8Array.from(squares)));
  }
}
