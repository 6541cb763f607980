// What stands around the board of a game in play, here or at a distance.

import type { ReadonlySignal } from '@preact/signals';
import type { ClockView, Color, DialView, GameView } from 'draughts-js/generated/app.js';
import { IconButton } from 'draughts-js/views/buttons.tsx';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Name, Token, manOf } from '../widgets/token.tsx';
import { t, words } from '../words.ts';

/** Below this, a clock warns. */
const LOW_MS = 20_000;

interface SideProps {
  color: Color;
  game: GameView;
  name?: string;
  about?: string;
  clock?: ReadonlySignal<ClockView | undefined>;
}

/** Who plays a side, how many pieces it has left, and any clock. */
export function Side({ color, game: { position, outcome }, name, about, clock }: SideProps): JSX.Element {
  const time = clock?.value;
  return (
    <p class={`side ${color}${!outcome && position.turn === color ? ' to-move' : ''}`}>
      <Token piece={manOf(color)} />
      <Name name={name || t('color', { color })} about={about} />
      <span class="count"> {position[color]} </span>
      <span class="unseen">{t('pieces-left', { count: position[color] })}</span>
      {time && <Dial {...time[color]} isRunning={time.running === color} />}
    </p>
  );
}

/** Rounded up, so that only a fallen flag shows 0:00. */
function timeText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const two = (number: number) => `${number % 60}`.padStart(2, '0');
  if (hours >= 24) return t('clock-days', { days: Math.floor(hours / 24), hours: hours % 24 });
  return minutes > 99 ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

function Dial({ ms, movesToGo, isRunning }: DialView & { isRunning: boolean }): JSX.Element {
  return (
    <span class={`dial${isRunning ? ' running' : ''}${ms < LOW_MS ? ' low' : ''}`} role="timer">
      {timeText(ms)}
      <small>{movesToGo ? t('clock-to-go', { moves: movesToGo }) : null}</small>
    </span>
  );
}

interface StatusProps {
  game: GameView;
  /** How it has ended, or `refused`. */
  look?: string;
  headline: string;
  detail: ComponentChildren;
  footnote: string;
  /** The plies on the board, while the player looks back. */
  shown: number | undefined;
  onStep: (step: number) => void;
}

/** How the game stands, between the buttons that step through it. Screen readers also hear the last move. */
export function Status({ game, look = '', headline, detail, footnote, shown, onStep }: StatusProps): JSX.Element {
  const plies = game.moves.length;
  return (
    <div id="status" class={game.outcome ? `over ${look}` : look}>
      <IconButton
        icon="previous"
        label={t('step-previous')}
        enabled={(shown ?? plies) > 0}
        onClick={() => onStep(-1)}
      />
      <div role="status" aria-atomic="false">
        <p id="last-move" class="unseen">
          {game.last && words.spoken(game.last)}
        </p>
        <p id="headline">{headline}</p>
        <p id="detail">{shown === undefined ? detail : t('looking-back', { shown, plies })}</p>
        <p id="stake">{footnote}</p>
      </div>
      <IconButton icon="next" label={t('step-next')} enabled={shown !== undefined} onClick={() => onStep(1)} />
    </div>
  );
}

interface MoveListProps {
  game: GameView;
  opening: number | null;
  shown: number | undefined;
}

/** The moves, White's and Black's side by side, scrolled to the newest. */
export function MoveList({ game: { moves, firstToMove }, opening, shown = moves.length }: MoveListProps): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo({ top: scroller.current.scrollHeight }), [moves.join()]);
  const plies = firstToMove === 'black' && moves.length > 0 ? ['…', ...moves] : moves;
  const current = shown + plies.length - moves.length - 1;
  const pairs = Array.from({ length: Math.ceil(plies.length / 2) }, (_, move) => plies.slice(2 * move, 2 * move + 2));
  return (
    <div class="record">
      <h2 id="moves-title">{opening ? t('moves-of-opening', { opening }) : t('moves')}</h2>
      <div id="moves" class="moves" role="region" aria-labelledby="moves-title" tabIndex={0} ref={scroller}>
        {pairs.length === 0 && <p>{t('no-moves')}</p>}
        {pairs.length > 0 && (
          <ol>
            {pairs.map((pair, move) => (
              <li>
                {pair.map((text, side) => (
                  <span aria-current={2 * move + side === current || undefined}>{text} </span>
                ))}
              </li>
            ))}
          </ol>
        )}
      </div>
    </div>
  );
}
