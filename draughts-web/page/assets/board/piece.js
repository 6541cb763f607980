/** @import { Piece } from '../view.js' */
import { element } from '../dom.js';

const CLASSES = { w: 'white', b: 'black', W: 'white king', B: 'black king' };

/**
 * The picture of a piece, which fills its parent.
 *
 * @param {Piece} piece
 */
export function drawPiece(piece) {
  return element('span', { class: `piece ${CLASSES[piece]}` });
}
