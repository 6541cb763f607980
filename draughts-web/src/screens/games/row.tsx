import type { Heading, Row } from 'draughts-js/generated/coach.js';
import { Diagram } from 'draughts-js/views/boards.tsx';
import { Button, IconButton } from 'draughts-js/views/buttons.tsx';
import { resultText } from 'draughts-js/views/nodes.ts';
import type { JSX } from 'preact';
import { t, words } from '../../words.ts';
import { occasion, titles } from '../heading.ts';

interface Props {
  row: Row;
  isDraft: boolean;
  onOpen: () => unknown;
  /** A game of a file has its number instead, and cannot be deleted. */
  onDelete?: () => unknown;
}

/** A game of a list: a button if any of it can be opened, with its fault if it has one. */
export function GameRow({
  row: { number, heading, fault, mentions, difference },
  isDraft,
  onOpen,
  onDelete,
}: Props): JSX.Element {
  const look = fault ? 'game fault' : 'game';
  const content = (
    <>
      {!onDelete && <span class="ordinal">{number} </span>}
      {heading && (
        <span class="thumbnail" aria-hidden="true">
          <Diagram position={heading.picture} label="" />
        </span>
      )}
      <span class="about">
        {heading && <About heading={heading} />}
        {isDraft && (
          <small class="draft">
            <b>{t('games-draft')}</b>: {t('games-draft-about')}{' '}
          </small>
        )}
        {fault && (
          <>
            <b class="place"> {t('fault-place', fault)} </b>
            <span>{words.fault(fault)}</span>
            <code>{fault.quote}</code>
          </>
        )}
        {mentions.map(({ line, moves, isPlayed }) => (
          <small class="mention"> {t(isPlayed ? 'game-narrates' : 'game-mentions', { line, moves })}</small>
        ))}
        {difference && <small class="difference"> {t('games-differs', { words: difference })}</small>}
      </span>
    </>
  );
  return (
    <li>
      {heading ? (
        <Button class={look} onClick={onOpen}>
          {content}
        </Button>
      ) : (
        <div class={look}>{content}</div>
      )}
      {onDelete && <IconButton icon="bin" label={t('games-delete')} onClick={onDelete} />}
    </li>
  );
}

function About({ heading }: { heading: Heading }): JSX.Element {
  const { setUp, firstMoves, plies, opening } = heading;
  const moves = firstMoves.join(' ') + (plies > firstMoves.length ? ' …' : '');
  const toMove = t('to-move', { color: setUp?.turn ?? 'white' });
  const [title = moves || toMove, ...others] = titles(heading);
  const about = [
    ...others,
    ...occasion(heading),
    opening && t('game-opening', { opening }),
    plies > 0 && t('game-moves', { count: Math.ceil(plies / 2) }),
    setUp && title !== toMove && toMove,
  ];
  return (
    <>
      <b>{title} </b>
      <small>
        {heading.result !== '*' && <span class="result">{resultText(heading.result)} </span>}
        {about.filter(Boolean).join(' · ')}
      </small>
    </>
  );
}
