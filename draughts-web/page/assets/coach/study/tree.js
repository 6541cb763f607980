/** @import { Line, Tree, TreeNode } from '../../view.js' */
import { button, element } from '../../dom.js';
import { texts } from '../../texts/index.js';
import { resultText } from '../heading.js';
import { scoreText } from '../score.js';
import { words } from '../texts/index.js';
import { drawLine } from './line.js';
import { drawMark, markedMove, moveNumber } from './marks.js';
import { lineFrom } from './study.js';

/** How much of a review's better line is listed. The rest can be stepped through. */
const BETTER_PLIES = 6;

/** All the moves and notes as running text, each variation indented under the move that it replaces. */
export class TreeList {
  element = element('div', { class: 'moves tree' });
  /** @type {Tree | undefined} */
  #tree;
  /** @type {Map<number, HTMLElement>} */
  #buttons = new Map();
  #listeners;

  /**
   * @param {object} listeners
   * @param {(node: number) => void} listeners.onPick
   * @param {(node: number, moves: string[], plies: number) => void} listeners.onFollow a line that starts after a node
   */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /**
   * @param {Tree} tree
   * @param {number} current
   */
  show(tree, current) {
    if (tree !== this.#tree) this.#list(tree);
    this.element.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const marked = this.#buttons.get(current);
    marked?.setAttribute('aria-current', 'true');
    // Not scrollIntoView, which on a phone would take the board out of sight.
    const top = marked?.offsetTop ?? 0;
    const { scrollTop, clientHeight } = this.element;
    if (top < scrollTop || top > scrollTop + clientHeight - 36) this.element.scrollTop = top - clientHeight / 3;
  }

  /** @param {Tree} tree */
  #list(tree) {
    this.#tree = tree;
    this.#buttons.clear();
    const hadFocus = this.element.contains(document.activeElement);
    const { result } = tree.heading;
    const end = result === '*' ? [] : [element('b', { class: 'result' }, resultText(result))];
    const none = tree.nodes.length === 1 ? [element('p', {}, texts.noMoves)] : [];
    this.element.replaceChildren(this.#drawLine(tree, 0, 'main'), ...none, ...end);
    if (!hadFocus) return;
    this.element.tabIndex = -1;
    this.element.focus({ preventScroll: true });
  }

  /**
   * @param {Tree} tree
   * @param {number} first
   * @param {string} className
   */
  #drawLine(tree, first, className) {
    const { nodes } = tree;
    const line = element('div', { class: className });
    /** @type {(at: number) => HTMLElement} */
    const variation = (at) => {
      const drawn = this.#drawLine(tree, at, nodes[at].byEngine ? 'variation engine' : 'variation');
      if (nodes[at].byEngine) drawn.prepend(engineLabel());
      return drawn;
    };
    let isBroken = true;
    for (const at of lineFrom(tree, first)) {
      const node = nodes[at];
      const { parent, opinion, commentBefore, comment } = node;
      if (commentBefore) line.append(drawComment(commentBefore));
      if (parent !== null) line.append(this.#drawMove(node, at, isBroken), ' ');
      if (opinion?.written && !opinion.mark) line.append(element('small', {}, scoreText(opinion.score)), ' ');
      if (comment) line.append(drawComment(comment));
      const others = parent === null || at === first ? [] : nodes[parent].variations.map(variation);
      if (parent !== null && opinion?.better && !opinion.written) others.push(this.#drawBetter(parent, opinion.better));
      if (node.next === null) others.push(...node.variations.map(variation));
      line.append(...others);
      isBroken = parent === null || others.length > 0 || comment !== '';
    }
    return line;
  }

  /**
   * @param {TreeNode} node
   * @param {number} at
   * @param {boolean} isBroken whether something stands between it and the move before
   */
  #drawMove(node, at, isBroken) {
    const made = button(markedMove(node), () => this.#listeners.onPick(at), 'move');
    if (node.opinion?.mark) made.append(' ', drawMark(node.opinion.mark));
    this.#buttons.set(at, made);
    const isNumbered = node.played && (isBroken || node.played.color === 'white');
    return element('span', { class: 'ply' }, isNumbered ? element('small', {}, moveNumber(node)) : '', made);
  }

  /**
   * @param {number} after
   * @param {Line} line
   */
  #drawBetter(after, { moves, score }) {
    const buttons = drawLine(moves.slice(0, BETTER_PLIES), (plies) => this.#listeners.onFollow(after, moves, plies));
    return element('div', { class: 'variation engine offered' }, engineLabel(), ...buttons, element('small', {}, scoreText(score)));
  }
}

const engineLabel = () => element('small', { class: 'label' }, `${words.study.tabs.engine} `);

/** @param {string} text */
const drawComment = (text) => element('i', {}, text, ' ');
