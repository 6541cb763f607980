/** @import { Cursor, Tree } from '../../view.js' */
import { element } from '../../dom.js';
import { texts } from '../../texts/index.js';
import { drawCandidates, faultCause } from '../fault.js';
import { scoreBadge, scoreText } from '../score.js';
import { words } from '../texts/index.js';
import { drawLine } from './line.js';
import { drawMark, engineSays, markedMove, moveNumber } from './marks.js';

const UNBREAKABLE_HYPHEN = '\u2011';

/** The card under the board: what the engine and the author say of a move, and how the game stands. */
export class Verdict {
  #said = element('div');
  #remark = element('p', { class: 'remark' });
  #notes = element('div');
  element = element('div', { class: 'card verdict', role: 'status', tabindex: '0' }, this.#said, this.#remark, this.#notes);
  #listeners;
  #drawn = '';

  /**
   * @param {object} listeners
   * @param {(node: number, moves: string[], plies: number) => void} listeners.onFollow
   * @param {(move: string) => void} listeners.onMend
   */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /**
   * @param {Tree} tree
   * @param {number} at the node that is spoken of
   * @param {Cursor} cursor
   */
  show(tree, at, cursor) {
    const { fault, position } = cursor;
    const node = tree.nodes[at];
    const defeat = tree.review?.defeat;
    const turns = defeat?.cause === 'turningPoint' && defeat.node === at;
    const isAtFault = fault?.position?.fen === position.fen;
    this.say(standing(cursor, Boolean(node.opinion?.better) || isAtFault));

    const drawn = JSON.stringify([node, turns, fault, isAtFault]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    if (this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    const problem = fault ? [element('p', { class: 'problem' }, faultCause(fault))] : [];
    const comments = [node.commentBefore, node.comment].filter(Boolean).map((text) => element('p', { class: 'comment' }, text));
    if (fault && isAtFault) this.#said.replaceChildren(...problem.splice(0), ...drawCandidates(fault, this.#listeners.onMend));
    else this.#said.replaceChildren(...this.#drawOpinion(node, turns));
    this.#notes.replaceChildren(...comments, ...problem);
  }

  /** @param {string} text it stays until the next `show` */
  say(text, isProblem = false) {
    if (this.#remark.textContent !== text) this.#remark.textContent = text;
    this.#remark.classList.toggle('problem', isProblem);
    if (isProblem) this.#remark.scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {Tree['nodes'][number]} node
   * @param {boolean} turns whether the game turned on it
   */
  #drawOpinion(node, turns) {
    const { parent, opinion } = node;
    const move = parent === null ? words.review.start : `${moveNumber(node)} ${markedMove(node)} `;
    const title = element('p', { class: 'headline' }, element('span', {}, move));
    if (opinion?.mark) title.append(drawMark(opinion.mark, engineSays(opinion.mark)), ' ');
    if (opinion) title.append(scoreBadge(opinion.score));
    if (parent === null || !opinion?.better) return [title];
    const { moves, score } = opinion.better;
    const [first] = drawLine(moves, (plies) => this.#listeners.onFollow(parent, moves, plies));
    const detail = element('p', { class: 'detail' }, `${words.review.better} `, first, ` (${scoreText(score)})`);
    if (turns) detail.prepend(element('b', {}, words.review.turnedHere), ' ');
    return [title, detail];
  }
}

/**
 * @param {Cursor} cursor
 * @param {boolean} isBrief whether the side to move goes without saying
 */
function standing({ entry, outcome, position, quietPlies, quietLimit, ahead }, isBrief) {
  if (entry.route.length > 1) return texts.status.nextLanding;
  if (outcome) return texts.messages.gameOver;
  return [
    ...(isBrief ? [] : [`${texts.status.toMove(position.turn)}.`]),
    ...(quietPlies > 0 && quietLimit ? [words.study.quiet(quietPlies, quietLimit)] : []),
    ...(ahead.length > 0 ? [words.study.ahead(ahead.join(' ').replaceAll('-', UNBREAKABLE_HYPHEN))] : []),
  ].join(' ');
}
