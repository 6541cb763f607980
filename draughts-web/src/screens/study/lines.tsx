// How the position stands, and the engine's best lines.

import type { AnalysisView, CursorView, LineView, ScoreView } from 'draughts-js/generated/coach.js';
import { Button, IconButton } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Name } from '../../widgets/token.tsx';
import { t, words } from '../../words.ts';
import { ScoreBadge, scoreInWords, whiteLead } from '../score.tsx';
import type { StudyScreen } from './screen.tsx';
import type { Search } from './search.ts';

/** A button for each move of a line, which plays the line as far as that. */
export function Plies({ moves, onPick }: { moves: string[]; onPick: (plies: number) => void }): JSX.Element {
  return (
    <>
      {moves.map((move, at) => (
        <>
          <Button class="move" onClick={() => onPick(at + 1)}>
            {move}
          </Button>{' '}
        </>
      ))}
    </>
  );
}

/** The strip above the board. With no score to show, it says what the engine does. */
export function Outlook({ search, remark }: { search: Search; remark: StudyScreen['remark']['value'] }): JSX.Element {
  if (remark)
    return (
      <p class={`card outlook said ${remark.refusal ? 'problem' : ''}`} aria-hidden="true">
        {remark.text}
      </p>
    );
  const { cursor, analysis, status } = search.state.value;
  const [score, detail] = (cursor && assessment(cursor, analysis)) ?? [];
  return (
    <div class="card outlook">
      {!score && <small>{status}</small>}
      {score && (
        <>
          <ScoreBadge score={score} /> <Name name={scoreInWords(score)} about={detail} />
          <span class="meter" style={{ '--white': `${50 + 50 * whiteLead(score)}%` }} />
        </>
      )}
    </div>
  );
}

/** The score, and what it rests on. */
function assessment(
  { outcome, quietPlies, quietLimit }: CursorView,
  analysis: AnalysisView | undefined,
): [ScoreView, string] | undefined {
  if (outcome)
    return [
      outcome.winner ? { kind: 'win', winner: outcome.winner, plies: 0 } : { kind: 'draw' },
      words.reason(outcome, quietPlies),
    ];
  const score = analysis?.lines[0]?.score;
  if (!analysis || !score) return undefined;
  const grounds = [analysis.isFromTables ? t('analysis-exact') : t('analysis-depth', analysis)];
  if (score.kind === 'win' && score.plies)
    grounds.push(t(analysis.isFromTables ? 'plies' : 'analysis-within', { plies: score.plies }));
  if (score.kind === 'draw' && quietPlies && quietLimit)
    grounds.push(t('analysis-plies-left', { plies: quietLimit - quietPlies }));
  return [score, grounds.join(' · ')];
}

export function Lines({ screen }: { screen: StudyScreen }): JSX.Element {
  const { analysis, status, action } = screen.search.state.value;
  return (
    <div class="search">
      <div class="lines" role="group" aria-label={t('analysis-lines')}>
        {analysis?.lines.map((line) => (
          <Line line={line} onPick={(plies) => screen.follow(screen.study.cursor.value.node, line.moves, plies)} />
        ))}
      </div>
      <div class="footer">
        <p>{status}</p>
        {action && <Button onClick={() => screen.search.toggle()}>{t(action)}</Button>}
      </div>
    </div>
  );
}

/** The plies to the end of a proved win: the true number, or a bound, or else only those of this line. */
function Length({ line: { score, maxPlies, isToTheEnd, moves } }: { line: LineView }): JSX.Element | null {
  if (score.kind !== 'win') return null;
  const plies = score.plies ?? maxPlies ?? moves.length;
  const [text, title] = score.plies
    ? [t('analysis-in', { plies }), t('plies', { plies })]
    : maxPlies
      ? [t('analysis-at-most', { plies }), t('analysis-within', { plies })]
      : [t('analysis-about', { plies }), t('analysis-line-length', { plies })];
  if (!score.plies && !maxPlies && !isToTheEnd) return null;
  return (
    <small class="length" title={title}>
      {text}
    </small>
  );
}

function Line({ line, onPick }: { line: LineView; onPick: (plies: number) => void }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  return (
    <div class={isWhole ? 'line whole' : 'line'}>
      <span>
        <ScoreBadge score={line.score} /> <Length line={line} />
      </span>{' '}
      <div class="plies">
        <Plies moves={line.moves} onPick={onPick} />
      </div>
      <IconButton
        icon="unfold"
        label={t('analysis-whole-line')}
        aria-expanded={isWhole}
        onClick={() => setWhole(!isWhole)}
      />
    </div>
  );
}
