/** @import { Diagram } from '../view.js' */
import { element, shape } from '../dom.js';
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
  const arrows = shape(
    'svg',
    { class: 'arrows', viewBox: '-0.5 -0.5 8 8' },
    ...moves.map((move) => arrow(move.route)),
  );
  const attributes = { class: 'board', role: 'img', 'aria-label': description };
  return element('div', attributes, ...squares, arrows);
}

/** @param {number[]} route */
function arrow(route) {
  const points = route.map((square) => place(square, 'white'));
  const [before, tip] = points.slice(-2);
  const across = Math.sign(before.column - tip.column) * 0.4;
  const down = Math.sign(before.row - tip.row) * 0.4;
  const line = points.map(({ row, column }) => `${column} ${row}`).join('L');
  return shape('path', { d: `M${line}m${across} 0h${-across}v${down}` });
}
