/** @import { Move, TreeNode } from '../../view.js' */
import { Board } from '../../board/board.js';

/** A board that leaves the arrow keys to the moves, unless the keyboard has led to it. */
export class StudyBoard extends Board {
  /** @param {ConstructorParameters<typeof Board>[0]} listeners */
  constructor(listeners) {
    super(listeners);
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.element.addEventListener('pointerdown', () => {
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
  }

  /**
   * Draws a mistake beside the better move, or else the engine's best.
   *
   * @param {TreeNode | undefined} mistake
   * @param {Move | undefined} best
   */
  advise(mistake, best) {
    const better = mistake ? mistake.opinion?.better?.first : best;
    const played = mistake?.played && /** @type {const} */ ({ route: mistake.played.route, kind: 'played' });
    this.point([played, better].flatMap((arrow) => (arrow ? [arrow] : [])));
  }
}
