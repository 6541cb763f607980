/** @import { Color } from '../view.js' */

export const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);

/**
 * Where a square is drawn, counted from 0 at the top left.
 *
 * @param {number} square
 * @param {Color} bottom
 */
export function place(square, bottom) {
  const index = bottom === 'white' ? square - 1 : 32 - square;
  const row = Math.floor(index / 4);
  return { row, column: 2 * (index % 4) + (row % 2) };
}

/**
 * The CSS `translate` that shows the piece of one square on another.
 *
 * @param {number} home
 * @param {number} shownOn
 * @param {Color} bottom
 */
export function offset(home, shownOn, bottom) {
  const [from, to] = [place(home, bottom), place(shownOn, bottom)];
  return `${(to.column - from.column) * 100}% ${(to.row - from.row) * 100}%`;
}

/**
 * Where a key takes the focus; the same square at an edge, and undefined for
 * other keys. Up and down zigzag, since only dark squares count.
 *
 * @param {number} square
 * @param {string} key
 * @param {Color} bottom
 */
export function afterKey(square, key, bottom) {
  const { row, column } = place(square, bottom);
  const inRow = Math.floor(column / 2);
  const step = {
    ArrowLeft: inRow > 0 ? -1 : 0,
    ArrowRight: inRow < 3 ? 1 : 0,
    ArrowUp: row > 0 ? -4 : 0,
    ArrowDown: row < 7 ? 4 : 0,
    Home: -inRow,
    End: 3 - inRow,
  }[key];
  return step === undefined ? undefined : square + (bottom === 'white' ? step : -step);
}
