import type { ArrangementView, Color, EntryView, Message, MoveView, Square } from '../generated/rules.js';
import type { Words } from '../words.ts';
import { Drag } from './drag.ts';
import { SQUARES, afterKey, gridArea, offset } from './geometry.ts';
import { Motion } from './motion.ts';
import { ARROWS_VIEW_BOX, type Arrow, arrowAttributes, pieceClass } from './pictures.ts';

/** All that a board shows. */
export interface Scene {
  position: ArrangementView & { mustCapture?: boolean };
  bottom: Color;
  numbers: boolean;
  /** The move that led to the position. */
  last?: MoveView | null;
  entry?: EntryView | null;
  /** The squares that a message speaks of. */
  named?: Square[];
  arrows?: Arrow[];
}

export interface BoardListeners {
  /** It gets one square for a tap, and more for a drag. If it refuses them, the piece shakes. */
  onEnter: (squares: Uint8Array) => Message | undefined | void;
  onCancel?: () => void;
}

const NO_ENTRY: EntryView = { selectable: [], route: [], targets: [], jumped: [] };

/** Two taps as close as this are a double tap. */
const DOUBLE_TAP_MS = 600;
const DOUBLE_TAP_PX = 16;

/** The squares that a refusal names. */
export const namedBy = (refusal: Message | undefined): Square[] =>
  SQUARES.filter((square) => refusal?.values.includes(`${square}`));

function element<Tag extends 'div' | 'span' | 'button'>(
  tag: Tag,
  className: string,
  text = '',
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** A board that draws scenes and reports taps and drags. It knows no rule. */
export class Board {
  readonly element = element('div', 'board playable');
  readonly #buttons = SQUARES.map(() => element('button', 'square'));
  readonly #arrows = shape('svg', { class: 'arrows', viewBox: ARROWS_VIEW_BOX, 'aria-hidden': 'true' });
  readonly #words: Words;
  readonly #listeners: BoardListeners;
  readonly #drag: Drag;
  #scene: Scene | undefined;
  #motion = new Motion();
  /** Whether the piece that moves next is already where the player has dropped it. */
  #isDropping = false;
  #lastTap = { ms: -Infinity, x: 0, y: 0, square: 0, hasMoved: false };

  constructor(words: Words, listeners: BoardListeners) {
    this.#words = words;
    this.#listeners = listeners;
    this.element.setAttribute('role', 'group');
    this.element.setAttribute('aria-label', words.say('board'));
    this.element.append(...this.#buttons, this.#arrows);
    for (const square of SQUARES) {
      const button = this.#button(square);
      button.type = 'button';
      button.dataset.square = `${square}`;
      button.addEventListener('click', (event) => this.#onTap(square, event));
      button.addEventListener('keydown', (event) => this.#onKey(square, event));
    }
    this.#drag = new Drag(this.element, this.#buttons, {
      canLift: (square) => this.#button(square).classList.contains('handle'),
      lift: (square) => this.#lift(square),
      drop: (path) => {
        this.#isDropping = true;
        this.#enter(path);
        this.#isDropping = false;
      },
    });
  }

  /** Draws a scene, with animation if it follows from the one before. New arrows disturb nothing else. */
  show({ arrows = [], ...scene }: Scene): void {
    this.#arrows.replaceChildren(...arrows.map((arrow) => shape('path', arrowAttributes(arrow, scene.bottom))));
    const previous = this.#scene;
    if (JSON.stringify(scene) === JSON.stringify(previous)) return;
    this.#scene = scene;
    this.#drag.cancel();
    this.#motion.cancel();
    this.#motion = new Motion();
    for (const square of SQUARES) this.#drawSquare(square, scene);
    if (previous) this.#animate(previous, scene);
  }

  /** Puts the keyboard's focus on a square that can be played. */
  focus(): void {
    this.#buttons.find(({ tabIndex }) => tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** Resolves when nothing moves any more. */
  settled(): Promise<void> {
    return this.#motion.settled();
  }

  /** Leaves the arrow keys to the moves of a game, unless the keyboard has led to the board. */
  refuseMouseFocus(onPress: () => void): void {
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.element.addEventListener('pointerdown', onPress);
  }

  #enter(squares: Square[]): void {
    const isRefused = this.#listeners.onEnter(Uint8Array.from(squares));
    const piece = isRefused && this.#piece(squares[0]);
    if (piece) this.#motion.shake(piece);
  }

  #lift(square: Square): HTMLElement | null {
    this.#enter([square, square]);
    const route = this.#scene?.entry?.route ?? [];
    if (route.at(-1) !== square) return null;
    this.#motion.cancel();
    return this.#piece(route[0]);
  }

  #onKey(square: Square, event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || !this.#scene) return;
    if (event.key === 'Escape') this.#listeners.onCancel?.();
    if (event.key === 'Tab') this.#tabToLandings(square, event);
    const next = afterKey(square, event.key, this.#scene.bottom);
    if (next === undefined) return;
    event.preventDefault();
    this.#button(next).focus();
  }

  /** From a chosen piece, Tab visits its landings wherever they lie, and then leaves the board. */
  #tabToLandings(square: Square, event: KeyboardEvent): void {
    const { route, targets } = this.#scene?.entry ?? NO_ENTRY;
    if (route.length === 0) return;
    const stops = [...new Set([route[0], ...targets])];
    const next = stops[Math.max(stops.indexOf(square), 0) + (event.shiftKey ? -1 : 1)] as Square | undefined;
    if (next) {
      event.preventDefault();
      return this.#button(next).focus();
    }
    const scene = this.#scene;
    for (const stop of stops) this.#button(stop).tabIndex = -1;
    setTimeout(() => scene === this.#scene && stops.forEach((stop) => (this.#button(stop).tabIndex = 0)));
  }

  /** The second of a double tap on a landing would cancel a capture, or be taken for the next player's. */
  #onTap(square: Square, { timeStamp: ms, clientX: x, clientY: y, detail }: MouseEvent): void {
    const [before, last] = [this.#scene, this.#lastTap];
    const route = before?.entry?.route ?? [];
    // The board may have turned under the finger. A key has no place, and no count of clicks.
    const isSamePlace = detail > 0 ? Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX : square === last.square;
    const isEcho = (route.length > 1 && route.at(-1) === square) || (last.hasMoved && isSamePlace);
    if (ms - last.ms >= DOUBLE_TAP_MS || !isEcho) this.#enter([square]);
    const hasMoved = before?.position.fen === this.#scene?.last?.before;
    this.#lastTap = { ms, x, y, square, hasMoved };
  }

  #button(square: Square): HTMLButtonElement {
    return this.#buttons[square - 1];
  }

  #piece(square: Square): HTMLElement | null {
    return this.#button(square).querySelector('.piece');
  }

  #drawSquare(square: Square, { position, bottom, numbers, last, entry, named = [] }: Scene): void {
    const { selectable, route, targets, jumped } = entry ?? NO_ENTRY;
    const { say } = this.#words;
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
    const active = (Object.keys(states) as (keyof typeof states)[]).filter((state) => states[state]);

    button.style.gridArea = gridArea(square, bottom);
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
    const isResting = selectable.length === 0 && square === (last?.route.at(-1) ?? 1);
    button.tabIndex = states.movable || states.selected || states.target || isResting ? 0 : -1;
    const content = piece ? say('piece', { piece }) : say('square-empty');
    button.setAttribute('aria-label', [square, content, ...active.map((state) => say(`square-${state}`))].join(', '));

    button.replaceChildren();
    if (piece) {
      const picture = button.appendChild(element('span', pieceClass(piece)));
      if (states.selected) picture.style.translate = offset(square, route.at(-1) ?? square, bottom);
    }
    if (numbers || named.includes(square)) button.append(element('span', 'number', `${square}`));
  }

  #animate(previous: Scene, scene: Scene): void {
    const tapped = previous.entry?.route ?? [];
    const route = scene.entry?.route ?? [];
    if (scene.last?.before === previous.position.fen) {
      this.#animateMove(scene.last, previous, scene.bottom);
      if (scene.bottom !== previous.bottom)
        this.#motion.turn(this.element, this.element.querySelectorAll('.piece, .number'));
    } else if (!this.#isDropping && route.length > 1 && route.length === tapped.length + 1) {
      const piece = this.#piece(route[0]);
      const stops = route.slice(-2).map((stop) => offset(route[0], stop, scene.bottom));
      if (piece) this.#motion.slide(piece, stops, []);
    }
  }

  #animateMove({ route, captured, crowns }: MoveView, previous: Scene, bottom: Color): void {
    const end = route[route.length - 1];
    const piece = this.#piece(end);
    if (!piece) return;
    const tapped = previous.entry?.route ?? [];
    const followsTaps = tapped.every((square, index) => square === route[index]);
    const jumpsShown = followsTaps ? Math.max(tapped.length - 1, 0) : 0;
    const taken = captured.slice(jumpsShown).flatMap((square) => {
      const victim = previous.position.pieces[square - 1];
      return victim ? [this.#button(square).appendChild(element('span', pieceClass(victim)))] : [];
    });
    const stops = (this.#isDropping ? [end] : route.slice(jumpsShown)).map((stop) => offset(end, stop, bottom));
    this.#motion.slide(piece, stops, taken);
    if (crowns) this.#motion.crown(piece);
  }
}
