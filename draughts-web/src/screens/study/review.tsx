import type { ReviewView, StudyNode } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import { moveNumber } from 'draughts-js/views/nodes.ts';
import type { JSX } from 'preact';
import { COLORS } from '../../widgets/token.tsx';
import { t } from '../../words.ts';
import { Graph } from './graph.tsx';
import { EngineMark } from './marks.tsx';
import { playOn } from './play-on.tsx';
import type { Reviewer } from './reviewer.ts';
import type { StudyScreen } from './screen.tsx';

/** For each state of a review, what is said and what its button does. */
const STATES = {
  idle: ['review-about', 'review-begin'],
  stopped: ['review-stopped', 'start-again'],
  failed: ['engine-failed', 'try-again'],
  fetching: ['engine-fetching', 'stop'],
  loadingTables: ['loading-tables', 'stop'],
  started: ['review-running', 'stop'],
  reviewed: ['review-running', 'stop'],
  deepened: ['review-running', 'stop'],
} as const;

/** The review of the main line: how far it has come, and then what it found. */
export function ReviewPanel({ screen }: { screen: StudyScreen }): JSX.Element {
  const { reviewer } = screen;
  const { review, heading, nodes } = screen.study.tree.value;
  return (
    <div class="review">
      {(reviewer.isRunning.value || (!review && heading.plies > 0)) && <ReviewProgress reviewer={reviewer} />}
      {heading.plies === 0 && <p class="aside">{t('review-no-moves')}</p>}
      {review && (
        <>
          <Summary screen={screen} review={review} nodes={nodes} />
          <Tallies review={review} />
          <Graph
            review={review}
            nodes={nodes}
            current={screen.marked.value}
            onPick={(node) => screen.showChoice(node)}
          />
        </>
      )}
    </div>
  );
}

function ReviewProgress({ reviewer }: { reviewer: Reviewer }): JSX.Element {
  const state = reviewer.state.value;
  const isRunning = reviewer.isRunning.value;
  const [label, action] = STATES[state.kind];
  return (
    <div class="progress">
      <div>
        <p role="status">{t(label)}</p>
        {isRunning && state.kind !== 'reviewed' && <progress aria-label={t('tab-review')} />}
        {state.kind === 'reviewed' && <progress aria-label={t('tab-review')} max={state.total} value={state.done} />}
      </div>
      <Button onClick={() => (isRunning ? reviewer.stop() : reviewer.start())}>{t(action)}</Button>
    </div>
  );
}

/** What explains the result. Nothing if nobody lost, and there are mistakes or unread moves to look at. */
function Summary({
  screen,
  review,
  nodes,
}: {
  screen: StudyScreen;
  review: ReviewView;
  nodes: StudyNode[];
}): JSX.Element | null {
  const { defeat } = review;
  if (defeat?.cause !== 'turningPoint') {
    const hasMistakes = review.nodes.some((at) => nodes[at].opinion?.mark);
    if (!defeat && (hasMistakes || screen.study.cursor.value.fault)) return null;
    return (
      <div class="summary">
        <p>{defeat ? t(`review-${defeat.cause}`, { color: defeat.loser }) : t('review-faultless')}</p>
      </div>
    );
  }
  const node = nodes[defeat.node];
  const retry = () => {
    screen.showChoice(defeat.node);
    return playOn(screen.screens, screen.study.cursor.value, t('review-retry-title'));
  };
  return (
    <div class="summary">
      <Button class="turning-point" onClick={() => screen.showChoice(defeat.node)}>
        {t('review-turning-point', { color: defeat.loser })}{' '}
        <span class="ply">{`${moveNumber(node)} ${node.played?.text}`}</span>
      </Button>
      <Button onClick={retry}>{t('try-again')}</Button>
    </div>
  );
}

/** How often each side went wrong. */
function Tallies({ review }: { review: ReviewView }): JSX.Element {
  return (
    <div class="tallies">
      {COLORS.map((color) => (
        <p class={color}>
          <span aria-hidden="true">
            <b>{t('color', { color })}</b>
            <EngineMark mark="?!" />
            {review[color].inaccuracies} <EngineMark mark="?" />
            {review[color].mistakes} <EngineMark mark="??" />
            {review[color].blunders}
          </span>
          <span class="unseen">{t('review-tally', { color, ...review[color] })}</span>
        </p>
      ))}
    </div>
  );
}
