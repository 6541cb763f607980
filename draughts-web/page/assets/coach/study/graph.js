/** @import { Review, Tree } from '../../view.js' */
import { element, shape } from '../../dom.js';
import { whiteLead } from '../score.js';
import { words } from '../texts/index.js';
import { SEVERITIES } from './marks.js';

/** How much of the height, in hundredths, lies between a level game and a won one. */
const REACH = 42;
/** How near to a mistake's dot, in pixels, a tap counts as on it. */
const SNAP_PX = 12;

/** The evaluation through a game: the more white, the better for White. A tap goes to a move. */
export class Graph {
  #plot = element('div', { class: 'plot' });
  element = element(
    'div',
    { class: 'graph', role: 'img', 'aria-label': words.review.graph },
    this.#plot,
  );
  #cursor = element('span', { class: 'cursor' });
  /** @type {Tree | undefined} */
  #tree;
  /** @type {number[]} The root, and the node of each move. */
  #nodes = [];

  /** @param {(node: number) => void} onPick */
  constructor(onPick) {
    this.element.addEventListener('click', (event) => onPick(this.#nodes[this.#plyAt(event.clientX)]));
  }

  /**
   * @param {Tree} tree
   * @param {number} current a node
   */
  show(tree, current) {
    const { review } = tree;
    this.element.hidden = !review;
    if (!review) return;
    if (tree !== this.#tree) this.#draw(tree, review);
    const ply = this.#nodes.indexOf(current);
    this.#cursor.hidden = ply < 0;
    this.#cursor.style.left = `${(100 * ply) / review.nodes.length}%`;
  }

  /**
   * @param {Tree} tree
   * @param {Review} review
   */
  #draw(tree, { nodes, scores }) {
    this.#tree = tree;
    this.#nodes = [0, ...nodes];
    const points = scores.map((score, ply) => [
      (100 * ply) / nodes.length,
      50 - REACH * whiteLead(score),
    ]);
    const picture = shape(
      'svg',
      { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
      shape('path', { class: 'white', d: `M-9 100V${points[0][1]}L${points.join('L')}H109V100Z` }),
      shape('path', { class: 'level', d: 'M-9 50H109' }),
    );
    const dots = this.#marks().flatMap((mark, ply) => {
      if (!mark) return [];
      const dot = element('span', { class: `dot ${SEVERITIES[mark]}` });
      [dot.style.left, dot.style.top] = points[ply].map((percent) => `${percent}%`);
      return [dot];
    });
    this.#plot.replaceChildren(picture, this.#cursor, ...dots);
  }

  #marks() {
    return this.#nodes.map((node) => this.#tree?.nodes[node].opinion?.mark);
  }

  /** @param {number} x in the window */
  #plyAt(x) {
    const { left, width } = this.#plot.getBoundingClientRect();
    const plies = this.#nodes.length - 1;
    const plyWidth = width / plies;
    const place = Math.min(Math.max((x - left) / plyWidth, 0), plies);
    /** @param {number} ply */
    const distance = (ply) => Math.abs(ply - place) * plyWidth;
    const near = this.#marks()
      .flatMap((mark, ply) => (mark && distance(ply) <= SNAP_PX ? [ply] : []))
      .sort((one, other) => distance(one) - distance(other));
    return near[0] ?? Math.round(place);
  }
}
