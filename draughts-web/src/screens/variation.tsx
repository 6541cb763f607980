// Lines of moves and results, as the lists of ballots, opponents and repertoires show them.

import type { BallotView, Color, Results, VariationView } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { ComponentChildren, JSX } from 'preact';
import type { Place, Screens } from '../shell/screens.tsx';
import type { Selection } from '../store/library-worker.ts';
import { COLORS, Token, manOf } from '../widgets/token.tsx';
import { t } from '../words.ts';
import { ScoreBadge, scoreInWords } from './score.tsx';
import './variation.css';

/** The explorer, at the end of a line. */
export function explorerAt({ pdn, moves }: VariationView, bottom?: Color, among?: Selection): Place {
  return { kind: 'study', source: pdn, free: true, path: moves.map(() => 0), tab: 'explorer', bottom, among };
}

/** With their numbers, and the last one in bold if it is the point. */
export function Moves({ line, stressLast }: { line: VariationView; stressLast?: boolean }): JSX.Element {
  const skipped = line.firstToMove === 'white' ? 0 : 1;
  return (
    <span class="line-moves">
      {line.isSetUp && `${t('from-set-up')} `}
      {line.moves.map((move, at) => {
        const ply = at + skipped;
        const text = ply % 2 === 0 ? `${ply / 2 + 1}. ${move}` : at === 0 ? `1… ${move}` : move;
        return [stressLast && at === line.moves.length - 1 ? <b>{text}</b> : <span>{text}</span>, ' '];
      })}
    </span>
  );
}

/** A player's results with a colour. */
export function SideResults({ color, results }: { color: Color; results: Results }): JSX.Element | null {
  if (results.games === 0) return null;
  const said = `${t('as-color', { color })}: ${t('results', results)}`;
  return (
    <span class="side-results" title={said}>
      <span aria-hidden="true">
        <Token piece={manOf(color)} /> +{results.wins} ={results.draws} −{results.losses}
      </span>
      <span class="unseen">{said}</span>
    </span>
  );
}

/** A row of a list, which opens a screen. */
export function Entry({
  screens,
  place,
  aside,
  children,
}: {
  screens: Screens;
  place: Place;
  aside?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <Button class="entry" onClick={() => screens.open(place)}>
        {children}
      </Button>
      {aside}
    </li>
  );
}

export function Ballot({ ballot }: { ballot: BallotView }): JSX.Element {
  const { number, line, score, results } = ballot;
  return (
    <>
      <b class="ballot-number">{number} </b>
      <span class="about">
        <Moves line={line} />
        <small>{t('ballots-grade', ballot)} </small>
        {score && (
          <small class="book-verdict">
            <ScoreBadge score={score} /> {scoreInWords(score)}{' '}
          </small>
        )}
      </span>
      <span>
        {COLORS.map((color, at) => (
          <SideResults color={color} results={results[at]} />
        ))}
      </span>
    </>
  );
}
