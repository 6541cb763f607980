/** @import { Arrangement, Color, Entry, Message, Move } from '../view.js' */
/** @import { Arrow } from './arrows.js' */
import { element } from '../dom.js';
import { texts } from '../texts/index.js';
import { drawArrows } from './arrows.js';
import { Drag } from './drag.js';
import { SQUARES, afterKey, offset, place } from './geometry.js';
import { Motion } from './motion.js';
import { drawPiece } from './piece.js';

/**
 * @typedef {object} Scene
 * @property {Arrangement & { mustCapture?: boolean }} position
 * @property {Color} bottom
 * @property {boolean} numbers
 * @property {Move | null} last the move that led to the position
 * @property {Entry | null} entry
 * @property {number[]} [named] the squares that a message speaks of
 */

/** @type {Entry} */
const NO_ENTRY = { selectable: [], route: [], targets: [], jumped: [] };

/** Two taps as close as this are a double tap. */
const DOUBLE_TAP_MS = 600;

/**
 * The squares that a refusal names.
 *
 * @param {Message | null} refusal
 */
export function namedBy(refusal) {
  return SQUARES.filter((square) => refusal?.values.includes(`${square}`));
}

/** A board that draws scenes and reports taps and drags. It knows nothing of the game. */
export class Board {
  element = element('div', { class: 'board', role: 'group', 'aria-label': texts.board.label });
  #buttons = SQUARES.map((square) =>
    element('button', { type: 'button', class: 'square', 'data-square': `${square}` }),
  );
  /** @type {Scene | undefined} */
  #scene;
  #motion = new Motion();

  /** @type {Drag | undefined} */
  #drag;
  /** Whether the piece that moves next is already where the player has dropped it. */
  #dropping = false;
  #lastTapMs = -Infinity;

  /**
   * @param {object} [listeners]
   * @param {(squares: number[]) => void} [listeners.onEnter] a square for a tap, and more for a drag
   * @param {() => void} [listeners.onCancel]
   */
  constructor({ onEnter, onCancel } = {}) {
    if (onEnter) this.#allowDragging(onEnter);
    for (const square of SQUARES) {
      const button = this.#button(square);
      button.addEventListener('click', (event) => this.#isEcho(square, event) || onEnter?.([square]));
      button.addEventListener('keydown', (event) => {
        if (event.altKey || event.ctrlKey || event.metaKey || !this.#scene) return;
        if (event.key === 'Escape') onCancel?.();
        const next = afterKey(square, event.key, this.#scene.bottom);
        if (next === undefined) return;
        event.preventDefault();
        this.#button(next).focus();
      });
    }
    this.element.append(...this.#buttons);
  }

  /**
   * Draws a scene, with animation if it follows from the one before.
   *
   * @param {Scene} scene
   */
  show(scene) {
    const previous = this.#scene;
    if (JSON.stringify(scene) === JSON.stringify(previous)) return;
    this.#scene = scene;
    this.#drag?.cancel();
    this.#motion.cancel();
    this.#motion = new Motion();
    for (const square of SQUARES) this.#drawSquare(square, scene);
    if (previous) this.#animate(previous, scene);
  }

  /**
   * Draws arrows over the scene, in place of any before.
   *
   * @param {Arrow[]} arrows
   */
  point(arrows) {
    this.element.querySelector('.arrows')?.remove();
    if (this.#scene) this.element.append(drawArrows(arrows, this.#scene.bottom));
  }

  /**
   * Shakes the piece on a square, if there is one.
   *
   * @param {number} square
   */
  shake(square) {
    const piece = this.#piece(square);
    if (piece) this.#motion.shake(piece);
  }

  /** Puts the keyboard's focus on a square that can be played. */
  focus() {
    this.#buttons.find(({ tabIndex }) => tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** Resolves when nothing moves any more. */
  settled() {
    return this.#motion.settled();
  }

  /** @param {(squares: number[]) => void} onEnter */
  #allowDragging(onEnter) {
    this.element.classList.add('playable');
    this.#drag = new Drag(this.element, this.#buttons, {
      canLift: (square) => this.#button(square).classList.contains('handle'),
      lift: (square) => {
        onEnter([square, square]);
        const route = this.#scene?.entry?.route ?? [];
        if (route.at(-1) !== square) return null;
        this.#motion.cancel();
        return this.#piece(route[0]);
      },
      drop: (path) => {
        this.#dropping = true;
        onEnter(path);
        this.#dropping = false;
      },
    });
  }

  /**
   * Whether a tap is the second of a double tap on a middle landing, which would cancel the capture.
   *
   * @param {number} square
   * @param {Event} event
   */
  #isEcho(square, { timeStamp }) {
    const route = this.#scene?.entry?.route ?? [];
    const isQuick = timeStamp - this.#lastTapMs < DOUBLE_TAP_MS;
    this.#lastTapMs = timeStamp;
    return isQuick && route.length > 1 && route.at(-1) === square;
  }

  /** @param {number} square */
  #button(square) {
    return this.#buttons[square - 1];
  }

  /** @param {number} square */
  #piece(square) {
    return this.#button(square).querySelector(/** @type {'span'} */ ('.piece'));
  }

  /**
   * @param {number} square
   * @param {Scene} scene
   */
  #drawSquare(square, { position, bottom, numbers, last, entry, named = [] }) {
    const { selectable, route, targets, jumped } = entry ?? NO_ENTRY;
    const button = this.#button(square);
    const piece = position.pieces[square - 1];
    const states = {
      selected: route[0] === square,
      landed: route.includes(square, 1),
      target: targets.includes(square),
      jumped: jumped.includes(square),
      movable: route.length === 0 && selectable.includes(square),
      last: last?.route.includes(square) ?? false,
    };
    const active = /** @type {(keyof typeof states)[]} */ (Object.keys(states)).filter(
      (state) => states[state],
    );

    const { row, column } = place(square, bottom);
    button.style.gridArea = `${row + 1} / ${column + 1}`;
    button.className = ['square', ...active].join(' ');
    button.classList.toggle('must-capture', states.movable && position.mustCapture === true);
    // A piece that cannot move is lifted too, to be told why.
    const isOwn = piece?.toLowerCase() === position.turn[0] && selectable.length > 0;
    button.classList.toggle('handle', route.length > 1 ? route.at(-1) === square : isOwn);
    button.classList.toggle('named', named.includes(square));
    button.classList.toggle('taken', last?.captured.includes(square) ?? false);
    button.toggleAttribute('data-target', states.target);
    if (piece) button.dataset.piece = piece;
    else delete button.dataset.piece;

    // Tab visits what can be played now; the arrow keys reach every square.
    const resting = selectable.length === 0 && square === (last?.route.at(-1) ?? 1);
    button.tabIndex = states.movable || states.selected || states.target || resting ? 0 : -1;
    const content = piece ? texts.board.pieces[piece] : texts.board.empty;
    const remarks = active.map((state) => texts.board.states[state]);
    button.setAttribute('aria-label', [square, content, ...remarks].join(', '));

    button.replaceChildren();
    if (piece) {
      const picture = button.appendChild(drawPiece(piece));
      if (states.selected) picture.style.translate = offset(square, route.at(-1) ?? square, bottom);
    }
    if (numbers || named.includes(square)) {
      button.append(element('span', { class: 'number' }, `${square}`));
    }
  }

  /**
   * @param {Scene} previous
   * @param {Scene} scene
   */
  #animate(previous, scene) {
    const tapped = previous.entry?.route ?? [];
    const route = scene.entry?.route ?? [];
    if (scene.last?.before === previous.position.fen) {
      this.#animateMove(scene.last, previous, scene.bottom);
      if (scene.bottom !== previous.bottom) {
        this.#motion.turn(this.element, this.element.querySelectorAll('.piece, .number'));
      }
    } else if (!this.#dropping && route.length > 1 && route.length === tapped.length + 1) {
      const piece = this.#piece(route[0]);
      const stops = route.slice(-2).map((stop) => offset(route[0], stop, scene.bottom));
      if (piece) this.#motion.slide(piece, stops, []);
    }
  }

  /**
   * @param {Move} move
   * @param {Scene} previous
   * @param {Color} bottom
   */
  #animateMove({ route, captured, crowns }, previous, bottom) {
    const end = route[route.length - 1];
    const piece = this.#piece(end);
    if (!piece) return;
    const tapped = previous.entry?.route ?? [];
    const followsTaps = tapped.every((square, index) => square === route[index]);
    const jumpsShown = followsTaps ? Math.max(tapped.length - 1, 0) : 0;
    const taken = captured.slice(jumpsShown).flatMap((square) => {
      const victim = previous.position.pieces[square - 1];
      return victim ? [this.#button(square).appendChild(drawPiece(victim))] : [];
    });
    const stops = (this.#dropping ? [end] : route.slice(jumpsShown)).map((stop) => offset(end, stop, bottom));
    this.#motion.slide(piece, stops, taken);
    if (crowns) this.#motion.crown(piece);
  }
}
