/** @import { Board } from '../board/board.js' */
import { element } from '../dom.js';

/**
 * A screen laid out like the game: a strip above the board, and a panel beside or below.
 *
 * @param {string} id
 * @param {HTMLElement} strip
 * @param {Board} board
 * @param {HTMLElement[]} panel
 */
export function boardLayout(id, strip, board, panel) {
  const frame = element('div', { class: 'frame' }, board.element);
  return element(
    'div',
    { id, class: 'layout' },
    element('div', { class: 'column' }, strip, frame),
    element('div', { class: 'column panel' }, ...panel),
  );
}
