/**
 * The rules of Italian draughts.
 *
 * ```js
 * import { Game } from 'italian-draughts';
 *
 * const game = new Game('W:W22:B10,18');
 * game.legalMoves().map(String); // ['22x13x6']
 * game.play('22x6');
 * game.outcome(); // { winner: 'white', reason: 'no_pieces' }
 * ```
 *
 * @module
 */

export { DrawRules, Game, type DraughtsError, type Outcome, type Piece } from './game.ts';
export type { Color, Reason, Role, Square } from './generated/rules.js';
export type { Move } from './move.ts';
