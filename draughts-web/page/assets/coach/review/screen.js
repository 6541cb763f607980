/** @import { Color, GameRecord, Review } from '../../view.js' */
/** @import { Screens } from '../screens.js' */
/** @import { Step } from '../stepper.js' */
/** @import { Arrow } from '../../board/arrows.js' */
import { Board } from '../../board/board.js';
import { button, element } from '../../dom.js';
import { offerPdn } from '../../download.js';
import { iconButton } from '../../icons.js';
import { playOn } from '../analysis/play-on.js';
import { AnalysisScreen } from '../analysis/screen.js';
import { boardLayout } from '../board-layout.js';
import { MoveButtons } from '../move-buttons.js';
import { setEnabled, stepper } from '../stepper.js';
import { words } from '../texts/index.js';
import { Graph } from './graph.js';
import { SEVERITIES } from './marks.js';
import { drawPlayers } from './players.js';
import { Progress } from './progress.js';
import { drawSummary, drawVerdict } from './verdict.js';

/**
 * @typedef {object} ReviewedGame
 * @property {string} text as PDN
 * @property {string | null} white
 * @property {string | null} black
 * @property {Color} bottom
 * @property {string} fileName
 */

/** A game, move by move, with the engine's judgement of each once that has come. */
export class ReviewScreen {
  title = words.review.title;
  tools = [iconButton('flip', words.flip, () => this.#flip())];
  element;
  #screens;
  #game;
  #bottom;
  /** @type {GameRecord | undefined} */
  #record;
  /** @type {Review | undefined} */
  #review;
  /** The ply that is shown; 0 is the start. */
  #ply = 0;
  /** Whether the board stands before that ply, a mistake, to show the better move. */
  #before = false;

  #players = element('div', { class: 'scoreboard' });
  #board = new Board();
  #stepper = stepper((step) => this.#step(step));
  #verdict = element('div', { class: 'card verdict', role: 'status' });
  #progress = new Progress({ onStop: () => this.#stop(), onStart: () => this.enter() });
  #graph = new Graph((ply) => this.#goTo(ply));
  #earlier = button(words.review.previousMistake, () => this.#goToMistake(-1));
  #later = button(words.review.nextMistake, () => this.#goToMistake(1));
  #jumps = element('div', { class: 'pair' }, this.#earlier, this.#later);
  #summary = element('div', { class: 'summary' });
  #save = button(words.review.save, () => {
    if (this.#review) offerPdn(this.#review.annotated, this.#game.fileName);
  });
  #moves = new MoveButtons((ply) => this.#goTo(ply));
  onKey = this.#stepper.onKey;

  /**
   * @param {Screens} screens
   * @param {ReviewedGame} game
   */
  constructor(screens, game) {
    this.#screens = screens;
    this.#game = game;
    this.#bottom = game.bottom;
    const analyse = button(words.review.analyse, () => this.#analyse());
    this.element = boardLayout('review', this.#players, this.#board, [
      this.#stepper.element,
      this.#verdict,
      this.#progress.element,
      this.#summary,
      this.#jumps,
      this.#graph.element,
      element('div', { class: 'pair' }, analyse, this.#save),
      this.#moves.element,
    ]);
  }

  /** Reads and reviews the game, as far as that is still to do. */
  async enter() {
    const { engine } = this.#screens;
    this.#progress.start();
    this.#draw();
    try {
      this.#record ??= await engine.run('readGame', this.#game.text);
      if (!this.#record) return;
      this.#draw();
      this.#review ??= await engine.run('review', this.#game.text, (report) => {
        this.#progress.follow(report);
      });
      const summary =
        this.#review &&
        drawSummary(this.#record, this.#review, {
          onPick: (ply) => this.#goTo(ply),
          onRetry: ({ before }) => playOn(this.#screens, before, words.review.retryTitle),
        });
      this.#summary.replaceChildren(...(summary ?? []));
      this.#draw();
    } catch (error) {
      console.warn('The review failed:', error);
      this.#progress.fail();
    }
  }

  #stop() {
    this.#screens.engine.stop();
    this.#progress.stop();
  }

  #flip() {
    this.#bottom = this.#bottom === 'white' ? 'black' : 'white';
    this.#draw();
  }

  #analyse() {
    const fen = this.#position()?.fen;
    if (fen) this.#screens.open(new AnalysisScreen(this.#screens, fen, this.#bottom));
  }

  /** @param {number} ply */
  #mistakeAt(ply) {
    return this.#review?.plies[ply - 1]?.mistake;
  }

  /**
   * @param {number} ply
   * @param {boolean} [before] whether to stop before it, if it is a mistake
   */
  #goTo(ply, before = true) {
    if (ply < 0 || ply > (this.#record?.plies.length ?? 0)) return;
    this.#ply = ply;
    this.#before = before && Boolean(this.#mistakeAt(ply));
    this.#draw();
  }

  /**
   * A mistake takes two steps: the choice that there was, and then the move.
   *
   * @param {Step} step
   */
  #step(step) {
    const ply = this.#ply;
    if (step === 'first') this.#goTo(0);
    else if (step === 'last') this.#goTo(this.#record?.plies.length ?? 0, false);
    else if (step === 'next') this.#goTo(this.#before ? ply : ply + 1, !this.#before);
    else if (this.#mistakeAt(ply) && !this.#before) this.#goTo(ply);
    else this.#goTo(ply - 1, false);
  }

  /** @param {1 | -1} direction */
  #nearestMistake(direction) {
    const plies = this.#review?.plies.flatMap(({ mistake }, at) => (mistake ? [at + 1] : [])) ?? [];
    if (direction > 0) return plies.find((ply) => ply > this.#ply);
    return plies.filter((ply) => ply < this.#ply + (this.#before ? 0 : 1)).at(-1);
  }

  /** @param {1 | -1} direction */
  #goToMistake(direction) {
    const ply = this.#nearestMistake(direction);
    if (ply !== undefined) this.#goTo(ply);
  }

  #position() {
    const ply = this.#record?.plies[this.#ply - 1];
    return ply ? ply[this.#before ? 'before' : 'after'] : this.#record?.start;
  }

  #draw() {
    const [record, review] = [this.#record, this.#review];
    const plies = record?.plies ?? [];
    const anyMistake = review?.plies.some(({ mistake }) => mistake) ?? false;
    this.#players.replaceChildren(...drawPlayers(this.#game, review));
    this.#drawBoard();
    this.#stepper.allow(this.#ply > 0, this.#ply < plies.length || this.#before);
    this.#verdict.replaceChildren(...drawVerdict(record, review, this.#ply));
    this.#progress.element.hidden = review !== undefined;
    this.#jumps.hidden = !anyMistake;
    setEnabled(this.#earlier, this.#nearestMistake(-1) !== undefined);
    setEnabled(this.#later, this.#nearestMistake(1) !== undefined);
    setEnabled(this.#save, review !== undefined);
    this.#graph.show(review?.plies ?? [], this.#ply);
    const entries = plies.map(({ played, marks }, at) => {
      const mark = this.#mistakeAt(at + 1)?.mark;
      const className = mark && SEVERITIES[mark];
      return { text: played.text + (mark ?? marks), color: played.color, className };
    });
    this.#moves.show(entries, this.#ply);
  }

  #drawBoard() {
    const position = this.#position();
    if (!position) return;
    const played = this.#record?.plies[this.#ply - 1]?.played ?? null;
    const better = this.#before && this.#mistakeAt(this.#ply)?.better.first;
    const last = better ? null : played;
    this.#board.show({ position, bottom: this.#bottom, numbers: true, last, entry: null });
    /** @type {Arrow[]} */
    const arrows = better && played ? [{ route: played.route, kind: 'played' }, better] : [];
    this.#board.point(arrows);
  }
}
