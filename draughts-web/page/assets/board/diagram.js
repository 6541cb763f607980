/** @import { Diagram } from '../view.js' */
import { element } from '../dom.js';
import { drawArrows } from './arrows.js';
import { SQUARES, place } from './geometry.js';
import { drawPiece } from './piece.js';

/**
 * A still picture of a position, with an arrow along each of its moves.
 *
 * @param {Diagram} diagram
 * @param {string} description for those who do not see it
 */
export function drawDiagram({ position, moves }, description) {
  const squares = SQUARES.map((square) => {
    const piece = position.pieces[square - 1];
    const { row, column } = place(square, 'white');
    const drawn = element('span', { class: 'square' }, ...(piece ? [drawPiece(piece)] : []));
    drawn.style.gridArea = `${row + 1} / ${column + 1}`;
    return drawn;
  });
  const arrows = drawArrows(moves, 'white');
  const attributes = { class: 'board', role: 'img', 'aria-label': description };
  return element('div', attributes, ...squares, arrows);
}
