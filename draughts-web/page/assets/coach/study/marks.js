/** @import { Mark, TreeNode } from '../../view.js' */
import { element } from '../../dom.js';
import { words } from '../texts/index.js';

/** What each of the engine's marks is called, among the texts and in the styles. */
export const SEVERITIES = /** @type {const} */ ({
  '?!': 'inaccuracy',
  '?': 'mistake',
  '??': 'blunder',
});

/** @param {Mark} mark */
export const engineSays = (mark) => words.review.engineSays(words.review[SEVERITIES[mark]]);

/**
 * The engine's mark, which is a coloured badge. The author's are plain text.
 *
 * @param {Mark} mark
 * @param {string} [label]
 */
export function drawMark(mark, label = mark) {
  return element('span', { class: `mark ${SEVERITIES[mark]}`, title: engineSays(mark) }, label);
}

/** @param {TreeNode} node */
export const moveNumber = ({ number, played }) => `${number}${played?.color === 'white' ? '.' : '…'}`;

/** A move with the author's marks. @param {TreeNode} node */
export const markedMove = ({ played, marks, glyphs }) => [(played?.text ?? words.study.setUpHere) + marks, ...glyphs].join(' ');
