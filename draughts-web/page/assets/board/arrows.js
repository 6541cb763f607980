/** @import { Color } from '../view.js' */
import { shape } from '../dom.js';
import { place } from './geometry.js';

/** @typedef {{ route: number[], kind?: 'better' | 'played' }} Arrow */

/**
 * A layer that covers a board, with an arrow along each route.
 *
 * @param {Arrow[]} arrows
 * @param {Color} bottom
 */
export function drawArrows(arrows, bottom) {
  const attributes = { class: 'arrows', viewBox: '-0.5 -0.5 8 8', 'aria-hidden': 'true' };
  return shape('svg', attributes, ...arrows.map((arrow) => drawArrow(arrow, bottom)));
}

/**
 * @param {Arrow} arrow
 * @param {Color} bottom
 */
function drawArrow({ route, kind = 'better' }, bottom) {
  const points = route.map((square) => place(square, bottom));
  const [before, tip] = points.slice(-2);
  const across = Math.sign(before.column - tip.column) * 0.4;
  const down = Math.sign(before.row - tip.row) * 0.4;
  // It sets off from the edge of the piece, so that a crown stays in sight.
  const [home, next] = points;
  points[0] = {
    row: home.row + Math.sign(next.row - home.row) * 0.22,
    column: home.column + Math.sign(next.column - home.column) * 0.22,
  };
  const line = points.map(({ row, column }) => `${column} ${row}`).join('L');
  const d = `M${line}m${across} 0h${-across}v${down}`;
  return shape('path', { d, class: kind, 'data-route': route.join(' ') });
}
