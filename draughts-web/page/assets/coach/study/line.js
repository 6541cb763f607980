import { button } from '../../dom.js';

/**
 * A button for each move of a line, which plays the line as far as that.
 *
 * @param {string[]} moves
 * @param {(plies: number) => void} onPick
 */
export function drawLine(moves, onPick) {
  return moves.flatMap((move, at) => [button(move, () => onPick(at + 1), 'move'), ' ']);
}
