/**
 * Defines `<dama-board>`, `<dama-game>` and `<dama-puzzle>`. The reader of games is fetched only
 * when a game or a puzzle is on the page, and the bots when a board has one.
 *
 * @module
 */

import { DamaBoard } from './elements/dama-board.tsx';
import { DamaGame } from './elements/dama-game.tsx';
import { DamaPuzzle } from './elements/dama-puzzle.tsx';

export { DamaBoard, DamaGame, DamaPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'dama-board': DamaBoard;
    'dama-game': DamaGame;
    'dama-puzzle': DamaPuzzle;
  }
}

// A server that renders a site has no elements, and a page may include the script twice.
if ('customElements' in globalThis && !customElements.get('dama-board')) {
  customElements.define('dama-board', DamaBoard);
  customElements.define('dama-game', DamaGame);
  customElements.define('dama-puzzle', DamaPuzzle);
}
