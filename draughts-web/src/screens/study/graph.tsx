import type { ReviewView, StudyNode } from 'draughts-js/generated/coach.js';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../words.ts';
import { whiteLead } from '../score.tsx';
import { SEVERITIES } from './marks.tsx';

/** How much of the height, in hundredths, lies between a level game and a won one. */
const REACH = 42;
/** How near to a mistake's dot, in pixels, a tap counts as on it. */
const SNAP_PX = 12;

interface Props {
  review: ReviewView;
  nodes: StudyNode[];
  current: number;
  onPick: (node: number) => void;
}

/** The evaluation through a game: the more white, the better for White. A tap goes to a move. */
export function Graph({ review, nodes, current, onPick }: Props): JSX.Element {
  const plot = useRef<HTMLDivElement>(null);
  const plies = review.nodes.length;
  const line = [0, ...review.nodes];
  const points = review.scores.map((score, ply) => [(100 * ply) / plies, 50 - REACH * whiteLead(score)]);
  const dots = line.flatMap((node, ply) => {
    const mark = nodes[node].opinion?.mark;
    return mark ? [{ ply, mark }] : [];
  });
  const onClick = ({ clientX }: MouseEvent) => {
    if (!plot.current) return;
    const { left, width } = plot.current.getBoundingClientRect();
    const place = Math.min(Math.max(((clientX - left) / width) * plies, 0), plies);
    const distance = ({ ply }: { ply: number }) => (Math.abs(ply - place) * width) / plies;
    const near = dots.filter((dot) => distance(dot) <= SNAP_PX).sort((one, other) => distance(one) - distance(other));
    onPick(line[near[0]?.ply ?? Math.round(place)]);
  };
  const here = points[line.indexOf(current)];
  return (
    <div class="graph" role="img" aria-label={t('review-graph')} onClick={onClick}>
      <div class="plot" ref={plot}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="white" d={`M-9 100V${points[0][1]}L${points.join('L')}H109V100Z`} />
          <path class="level" d="M-9 50H109" />
        </svg>
        {here && <span class="cursor" style={{ left: `${here[0]}%` }} />}
        {dots.map(({ ply, mark }) => (
          <span class={`dot ${SEVERITIES[mark]}`} style={{ left: `${points[ply][0]}%`, top: `${points[ply][1]}%` }} />
        ))}
      </div>
    </div>
  );
}
