/** @import { Color } from '../view.js' */
import { button, element } from '../dom.js';
import { texts } from '../texts/index.js';

/** @typedef {{ text: string, color: Color, className?: string }} Entry */

/** A list of moves, White's and Black's side by side, each a button that goes to it. */
export class MoveButtons {
  #scroller = element('div', { class: 'moves' });
  element = element('div', { class: 'record' }, element('h2', {}, texts.moves), this.#scroller);
  /** @type {HTMLElement[]} */
  #buttons = [];
  #listed = '';
  #onPick;

  /** @param {(ply: number) => void} onPick the first ply is 1 */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /**
   * @param {Entry[]} entries
   * @param {number} current the ply that is on the board, or 0
   */
  show(entries, current) {
    const listed = JSON.stringify(entries);
    if (listed !== this.#listed) this.#list(entries);
    this.#listed = listed;
    this.#buttons.forEach((each, at) => each.setAttribute('aria-current', `${at + 1 === current}`));
    // Not scrollIntoView, which on a phone would take the board out of sight.
    const top = this.#buttons[current - 1]?.offsetTop ?? 0;
    const { scrollTop, clientHeight } = this.#scroller;
    if (top < scrollTop || top > scrollTop + clientHeight * 0.75) {
      this.#scroller.scrollTop = top - clientHeight / 3;
    }
  }

  /** @param {Entry[]} entries */
  #list(entries) {
    const list = element('ol');
    this.#buttons = entries.map(({ text, color, className = '' }, at) => {
      const made = button(text, () => this.#onPick(at + 1), `${color} ${className}`);
      const replies = color === 'black' && entries[at - 1]?.color === 'white';
      if (replies) list.lastElementChild?.append(made);
      else list.append(element('li', {}, made));
      return made;
    });
    this.#scroller.replaceChildren(entries.length > 0 ? list : element('p', {}, texts.noMoves));
  }
}
