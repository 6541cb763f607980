/** @import { Color } from '../../view.js' */
/** @import { Screens } from '../screens.js' */
/** @import { Step } from '../stepper.js' */
import { Board } from '../../board/board.js';
import { button, element } from '../../dom.js';
import { iconButton } from '../../icons.js';
import { say, texts } from '../../texts/index.js';
import { boardLayout } from '../board-layout.js';
import { MoveButtons } from '../move-buttons.js';
import { setEnabled, stepper } from '../stepper.js';
import { words } from '../texts/index.js';
import { fenField } from './fen-field.js';
import { copyLink, keepInAddress } from './link.js';
import { playOn } from './play-on.js';
import { Search } from './search.js';
import { SetUpScreen } from './set-up.js';
import { Study } from './study.js';

/** The analysis board. Both sides are the player's, and no saved game is touched. */
export class AnalysisScreen {
  title = words.analysis.title;
  tools = [iconButton('flip', words.flip, () => this.#flip())];
  element;
  #screens;
  #study;
  #bottom;
  #search;
  #board = new Board({
    onEnter: (squares) => this.#enter(squares),
    onCancel: () => this.#change(() => this.#study.cancel()),
  });
  #stepper = stepper((step) => this.#step(step));
  #remark = element('p', { class: 'remark', role: 'status' });
  #playOn = button(words.analysis.playOn, () => {
    const { position, outcome } = this.#study.view();
    if (!outcome) void playOn(this.#screens, position);
  });
  #fen = fenField((fen) => this.#load(fen));
  #moves = new MoveButtons((ply) => this.#change(() => this.#study.goTo(ply)));
  onKey = this.#stepper.onKey;

  /**
   * @param {Screens} screens
   * @param {string} [fen]
   * @param {Color} [bottom]
   */
  constructor(screens, fen, bottom = 'white') {
    this.#screens = screens;
    this.#study = new Study(fen);
    this.#bottom = bottom;
    this.#search = new Search(screens.engine, {
      onBest: () => this.#point(),
      onPick: (move) => this.#change(() => this.#study.play(move)),
    });
    const setUp = button(words.setUp.button, () => {
      const { position } = this.#study.view();
      screens.open(
        new SetUpScreen(position.fen, this.#bottom, (made) => (this.#study = new Study(made))),
      );
    });
    const link = button(words.analysis.copyLink, async () => {
      if (await copyLink(this.#study.view().position.fen)) this.#say(words.analysis.copied);
    });
    this.element = boardLayout('analysis', this.#search.outlook, this.#board, [
      this.#stepper.element,
      this.#remark,
      this.#search.element,
      element('div', { class: 'actions' }, setUp, link, this.#playOn),
      this.#fen.element,
      this.#moves.element,
    ]);
  }

  enter() {
    this.#follow();
    this.#draw();
  }

  #flip() {
    this.#bottom = this.#bottom === 'white' ? 'black' : 'white';
    this.#draw();
  }

  /** @param {string} fen */
  #load(fen) {
    this.#change(() => (this.#study = new Study(fen)));
  }

  /** @param {number[]} squares */
  #enter(squares) {
    const refusal = this.#change(() => this.#study.enter(squares));
    if (!refusal) return;
    this.#say(say(refusal), true);
    this.#board.shake(squares[0]);
  }

  /** @param {Step} step */
  #step(step) {
    const { moves, ahead } = this.#study.view();
    const at = moves.length;
    const ply = { first: 0, previous: Math.max(at - 1, 0), next: at + 1, last: at + ahead.length }[
      step
    ];
    this.#change(() => this.#study.goTo(ply));
  }

  /**
   * Does something to the study, and shows what comes of it.
   *
   * @template Result
   * @param {() => Result} action
   */
  #change(action) {
    const before = this.#study.game();
    const result = action();
    if (this.#study.game() !== before) this.#follow();
    this.#draw();
    return result;
  }

  /** Takes up a new position. */
  #follow() {
    const view = this.#study.view();
    this.#fen.show(view.position.fen);
    keepInAddress(view.position.fen);
    this.#search.follow(view, this.#study.game());
  }

  #draw() {
    const { position, last, entry, moves, ahead, firstToMove, outcome } = this.#study.view();
    this.#board.show({ position, bottom: this.#bottom, numbers: true, last, entry });
    this.#point();
    this.#stepper.allow(moves.length > 0, ahead.length > 0);
    setEnabled(this.#playOn, !outcome);
    const capturing = (entry?.route.length ?? 0) > 1;
    if (capturing) this.#say(texts.status.nextLanding);
    else this.#say(outcome ? texts.messages.gameOver : texts.status.toMove(position.turn));
    const entries = [...moves, ...ahead].map((text, at) => {
      /** @type {Color} */
      const color = (at % 2 === 0) === (firstToMove === 'white') ? 'white' : 'black';
      return { text, color };
    });
    this.#moves.show(entries, moves.length);
  }

  /** Draws the best move, except while the player is making one. */
  #point() {
    const { best } = this.#search;
    this.#board.point(best && !this.#study.view().entry?.route.length ? [best] : []);
  }

  /** @param {string} text */
  #say(text, isProblem = false) {
    if (this.#remark.textContent !== text) this.#remark.textContent = text;
    this.#remark.classList.toggle('problem', isProblem);
  }
}
