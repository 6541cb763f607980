import type { Heading, Row } from 'draughts-js/generated/coach.js';
import { Diagram } from 'draughts-js/views/boards.tsx';
import { Button, IconButton } from 'draughts-js/views/buttons.tsx';
import { resultText } from 'draughts-js/views/nodes.ts';
import type { JSX } from 'preact';
import { t, words } from '../../words.ts';
import { occasion, players, titles } from '../heading.ts';

interface Props {
  row: Row;
  onOpen: () => unknown;
  /** A game of a file has its number instead, and cannot be deleted. */
  onDelete?: () => unknown;
}

/** A game of a list: a button if any of it can be opened, with its fault if it has one. */
export function GameRow({
  row: { number, heading, fault, mentions, difference },
  onOpen,
  onDelete,
}: Props): JSX.Element {
  const look = fault ? 'game fault' : 'game';
  const content = (
    <>
      {!onDelete && <span class="ordinal">{number} </span>}
      {heading?.setUp && (
        <span class="thumbnail" aria-hidden="true">
          <Diagram position={heading.setUp} label="" />
        </span>
      )}
      <span class="about">
        {heading && <About heading={heading} />}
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
      {heading && heading.result !== '*' && <span class="result"> {resultText(heading.result)}</span>}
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
  const [title = moves || t('to-move', { color: setUp?.turn ?? 'white' }), ...others] = titles(heading);
  const about = [
    ...others,
    ...occasion(heading),
    opening && t('game-opening', { opening }),
    plies > 0 && t('game-moves', { count: Math.ceil(plies / 2) }),
    !players(heading) && setUp?.fen,
  ];
  return (
    <>
      <b>{title} </b>
      <small>{about.filter(Boolean).join(' · ')}</small>
    </>
  );
}
