// Dragging a piece, by mouse, finger or pen.

import type { Square } from '../generated/rules.js';

/** How far a press must move to be a drag and not a tap, in squares. */
const SLACK = 0.25;
/** How far from the middle of a dark square a piece still drops on it, in squares. */
const REACH = 0.75;

interface Handles {
  canLift: (square: Square) => boolean;
  /** Gives the picture to carry, if the piece may move. */
  lift: (square: Square) => HTMLElement | null;
  /** Takes the squares from the first to the last. */
  drop: (path: Square[]) => void;
}

interface Hold {
  pointer: number;
  x: number;
  y: number;
  path: Square[];
  piece?: HTMLElement;
}

/** Follows one pointer over a board, and carries a piece with it. */
export class Drag {
  readonly #board: HTMLElement;
  readonly #squares: HTMLElement[];
  readonly #handles: Handles;
  #hold: Hold | undefined;
  /** Whether the click that follows this press ends a drag, and so is no tap. */
  #dragged = false;

  /** @param squares from square 1 */
  constructor(board: HTMLElement, squares: HTMLElement[], handles: Handles) {
    this.#board = board;
    this.#squares = squares;
    this.#handles = handles;
    board.addEventListener('pointerdown', (event) => this.#press(event));
    board.addEventListener('pointermove', (event) => this.#move(event));
    board.addEventListener('pointerup', (event) => this.#release(event));
    board.addEventListener('pointercancel', () => this.cancel());
    // A long press would open a menu, and end the drag.
    board.addEventListener('contextmenu', (event) => this.#hold && event.preventDefault());
    board.addEventListener('click', (event) => this.#dragged && event.detail > 0 && event.stopPropagation(), true);
  }

  /** Puts any piece back. */
  cancel(): void {
    const piece = this.#hold?.piece;
    this.#hold = undefined;
    this.#hover(undefined);
    piece?.classList.remove('carried');
    piece?.style.removeProperty('transform');
  }

  #press(event: PointerEvent): void {
    if (!event.isPrimary) return;
    this.cancel();
    this.#dragged = false;
    const square = this.#squares.findIndex((each) => each === event.target) + 1;
    if (event.button !== 0 || !square || !this.#handles.canLift(square)) return;
    this.#hold = { pointer: event.pointerId, x: event.clientX, y: event.clientY, path: [square] };
  }

  #move(event: PointerEvent): void {
    const hold = this.#hold;
    if (hold?.pointer !== event.pointerId) return;
    if (event.buttons === 0 && event.pointerType === 'mouse') return this.cancel();
    const home = this.#squares[hold.path[0] - 1].getBoundingClientRect();
    if (!hold.piece) {
      if (Math.hypot(event.clientX - hold.x, event.clientY - hold.y) < SLACK * home.width) return;
      this.#dragged = true;
      // Lifting redraws the board, which cancels any hold.
      const piece = this.#handles.lift(hold.path[0]);
      if (!piece) return this.cancel();
      this.#hold = Object.assign(hold, { piece });
      piece.classList.add('carried');
      this.#board.setPointerCapture(event.pointerId);
    }
    // It stays over the board, so that the page never grows under it.
    const { left, top, right, bottom } = this.#board.getBoundingClientRect();
    const half = home.width / 2;
    const x = Math.min(Math.max(event.clientX, left + half), right - half) - home.left - half;
    const y = Math.min(Math.max(event.clientY, top + half), bottom - half) - home.top - half;
    hold.piece?.style.setProperty('transform', `translate(${x}px, ${y}px)`);
    const square = this.#squareAt(event);
    this.#hover(square);
    if (square && square !== hold.path.at(-1)) hold.path.push(square);
  }

  #release(event: PointerEvent): void {
    const hold = this.#hold;
    if (hold?.pointer !== event.pointerId) return;
    this.cancel();
    const square = this.#squareAt(event);
    if (hold.piece && square) this.#handles.drop([...hold.path, square]);
  }

  /** The dark square whose middle is nearest, unless the pointer is off the board. */
  #squareAt({ clientX, clientY }: PointerEvent): Square | undefined {
    const distances = this.#squares.map((square) => {
      const { left, top, width } = square.getBoundingClientRect();
      return Math.hypot((clientX - left) / width - 0.5, (clientY - top) / width - 0.5);
    });
    const least = Math.min(...distances);
    return least < REACH ? distances.indexOf(least) + 1 : undefined;
  }

  #hover(square: Square | undefined): void {
    this.#squares.forEach((each, at) => each.classList.toggle('under', at + 1 === square));
  }
}
