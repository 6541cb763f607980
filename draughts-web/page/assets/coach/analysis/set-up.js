/** @import { Arrangement, Color, Piece } from '../../view.js' */
import { checkFen } from '../../app.js';
import { Board } from '../../board/board.js';
import { drawPiece } from '../../board/piece.js';
import { segments } from '../../dialogs/segments.js';
import { button, element } from '../../dom.js';
import { icon } from '../../icons.js';
import { say, texts } from '../../texts/index.js';
import { boardLayout } from '../board-layout.js';
import { setEnabled } from '../stepper.js';
import { words } from '../texts/index.js';
import { WebSetUp } from '../wasm/coach.js';
import { fenField } from './fen-field.js';

/** @type {Piece[]} */
const PIECES = ['w', 'W', 'b', 'B'];
/** @type {Color[]} */
const COLORS = ['white', 'black'];

/** Sets a position up, piece by piece. */
export class SetUpScreen {
  title = words.setUp.title;
  element;
  #setUp = new WebSetUp();
  #bottom;
  #palette = segments(words.setUp.palette, [
    ...PIECES.map((piece) => ({
      value: /** @type {string} */ (piece),
      name: texts.board.pieces[piece],
      content: [element('span', { class: 'token' }, drawPiece(piece))],
    })),
    { value: '', name: words.setUp.eraser, content: [icon('erase')] },
  ]);
  #board = new Board({ onEnter: ([square]) => this.#put(square) });
  #turn = segments(
    words.setUp.turn,
    COLORS.map((color) => ({ value: color, name: texts.status.toMove(color) })),
    (color) => this.#change(() => this.#setUp.setWhiteToMove(color === 'white')),
  );
  #remark = element('p', { class: 'remark', role: 'status' });
  #fen = fenField((fen) => this.#change(() => this.#setUp.read(fen)));
  #done;

  /**
   * @param {string} fen
   * @param {Color} bottom
   * @param {(fen: string) => void} onDone
   */
  constructor(fen, bottom, onDone) {
    this.#setUp.read(fen);
    this.#bottom = bottom;
    const finish = () => {
      if (checkFen(this.#view().fen)) return;
      onDone(this.#view().fen);
      history.back();
    };
    this.#done = button(words.setUp.done, finish, 'button primary');
    const clear = button(words.setUp.clear, () => this.#change(() => this.#setUp.clear()));
    const reset = button(words.setUp.reset, () => this.#change(() => this.#setUp.reset()));
    this.element = boardLayout('set-up', this.#palette.node, this.#board, [
      this.#remark,
      this.#turn.node,
      element('div', { class: 'actions' }, clear, reset, this.#done),
      this.#fen.element,
    ]);
    this.#draw();
  }

  /** @returns {Arrangement} */
  #view() {
    return JSON.parse(this.#setUp.view());
  }

  /**
   * Puts the chosen piece on a square, or takes it off if it is there.
   *
   * @param {number} square
   */
  #put(square) {
    const piece = this.#palette.chosen();
    const isThere = this.#view().pieces[square - 1] === piece;
    this.#change(() => this.#setUp.put(square, isThere ? '' : piece));
  }

  /** @param {() => void} action */
  #change(action) {
    action();
    this.#draw();
  }

  #draw() {
    const position = this.#view();
    const problems = checkFen(position.fen)?.causes.map(say).join('; ');
    this.#board.show({ position, bottom: this.#bottom, numbers: true, last: null, entry: null });
    this.#turn.choose(position.turn);
    this.#fen.show(position.fen);
    const remark = problems ? words.analysis.badFen(problems, null) : words.setUp.hint;
    if (this.#remark.textContent !== remark) this.#remark.textContent = remark;
    this.#remark.classList.toggle('problem', Boolean(problems));
    setEnabled(this.#done, !problems);
  }
}
