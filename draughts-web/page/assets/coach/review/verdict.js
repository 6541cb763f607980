/** @import { GameRecord, Review } from '../view.js' */
import { element } from '../../dom.js';
import { scoreBadge, scoreInWords, scoreText } from '../score.js';
import { words } from '../texts/index.js';
import { SEVERITIES } from './marks.js';

/**
 * What the engine and the game's author say of a move.
 *
 * @param {GameRecord | undefined} record
 * @param {Review | undefined} review
 * @param {number} at the ply; 0 is the start
 */
export function drawVerdict(record, review, at) {
  const ply = record?.plies[at - 1];
  const judgement = review?.plies[at - 1];
  const title = element('p', { class: 'headline' });
  const detail = element('p', { class: 'detail' });
  const comments = (ply ?? record)?.comments.map((text) =>
    element('p', { class: 'comment' }, text),
  );

  if (!ply) {
    title.append(words.review.start);
    detail.append(record?.plies.length === 0 ? words.review.noMoves : words.review.hint);
  } else {
    const { color, text } = ply.played;
    const mark = judgement?.mistake?.mark ?? ply.marks;
    title.append(
      element('span', {}, `${ply.number}${color === 'white' ? '.' : '…'} ${text}${mark} `),
    );
  }
  if (judgement?.mistake) {
    const { mark, better } = judgement.mistake;
    const [first, ...rest] = better.moves;
    title.append(
      element('span', { class: `mark ${SEVERITIES[mark]}` }, words.review[SEVERITIES[mark]]),
      ' ',
    );
    detail.append(
      `${words.review.better} `,
      element('b', { class: 'better' }, first),
      ` (${scoreText(better.score)}) `,
      ...rest.flatMap((move) => [element('span', {}, move), ' ']),
    );
  } else if (judgement) {
    detail.append(scoreInWords(judgement.score));
  }
  if (judgement) title.append(scoreBadge(judgement.score));
  return [title, detail, ...(comments ?? [])];
}
