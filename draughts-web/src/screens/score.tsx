import type { ScoreView } from 'draughts-js/generated/coach.js';
import type { JSX } from 'preact';
import { t, words } from '../words.ts';

const men = new Intl.NumberFormat(words.language, { minimumFractionDigits: 2, signDisplay: 'exceptZero' });

/** In men for White, or the result once that is proved. */
export function scoreText(score: ScoreView): string {
  if (score.kind === 'estimate') return men.format(score.hundredths / 100).replace('-', '−');
  if (score.kind === 'draw') return '½-½';
  return score.winner === 'white' ? '1-0' : '0-1';
}

/** From -1, where Black wins, to 1. */
export function whiteLead(score: ScoreView): number {
  if (score.kind === 'estimate') return 2 * score.points - 1;
  if (score.kind === 'draw') return 0;
  return score.winner === 'white' ? 1 : -1;
}

export function scoreInWords(score: ScoreView): string {
  if (score.kind === 'draw') return t('draw');
  if (score.kind === 'win') return t('wins', { color: score.winner });
  const color = leader(score);
  if (color === 'level') return t('outlook-level');
  return t(['better', 'worse'].includes(score.outlook) ? 'outlook-better' : 'outlook-should-win', { color });
}

function leader(score: ScoreView): 'white' | 'black' | 'level' {
  if (score.kind === 'win') return score.winner;
  if (score.kind === 'draw' || score.outlook === 'level') return 'level';
  return score.hundredths > 0 ? 'white' : 'black';
}

/** The score on the colour of the side that leads. */
export function ScoreBadge({ score }: { score: ScoreView }): JSX.Element {
  return <span class={`score ${leader(score)}`}>{scoreText(score)}</span>;
}
