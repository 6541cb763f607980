/** @import { GameRecord, Ply, Review } from '../../view.js' */
import { button, element } from '../../dom.js';
import { scoreBadge, scoreInWords, scoreText } from '../score.js';
import { words } from '../texts/index.js';
import { SEVERITIES } from './marks.js';

/**
 * A move with its number.
 *
 * @param {Ply} ply
 */
function numbered({ number, played }) {
  return `${number}${played.color === 'white' ? '.' : '…'} ${played.text}`;
}

/**
 * What explains the result, with ways to see the turning point and to play it again. Nothing if there are
 * mistakes to look at, and nobody lost.
 *
 * @param {GameRecord} record
 * @param {Review} review
 * @param {{ onPick: (ply: number) => void, onRetry: (ply: Ply) => void }} listeners
 */
export function drawSummary(record, { defeat, plies }, { onPick, onRetry }) {
  if (defeat?.cause === 'turningPoint') {
    const ply = record.plies[defeat.ply - 1];
    const label = words.review.turningPoint(defeat.loser, numbered(ply));
    return [
      button(label, () => onPick(defeat.ply), 'turning-point'),
      button(words.review.retry, () => onRetry(ply), 'button retry'),
    ];
  }
  if (defeat) return [element('p', { class: 'card' }, words.review[defeat.cause](defeat.loser))];
  const faultless = plies.length > 0 && !plies.some(({ mistake }) => mistake);
  return faultless ? [element('p', { class: 'card faultless' }, words.review.faultless)] : [];
}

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
    const mark = judgement?.mistake?.mark ?? ply.marks;
    title.append(element('span', {}, `${numbered(ply)}${mark} `));
  }
  if (judgement?.mistake) {
    const { mark, better } = judgement.mistake;
    const [first, ...rest] = better.moves;
    const turns = review?.defeat?.cause === 'turningPoint' && review.defeat.ply === at;
    if (turns) detail.append(element('b', {}, words.review.turnedHere), ' ');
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
