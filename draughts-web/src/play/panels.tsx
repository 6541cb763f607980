// What stands around the board of the game in play.

import type { ReadonlySignal } from '@preact/signals';
import { gameDetail, gameHeadline } from 'draughts-js/board/prompt.ts';
import type { ClockView, DialView, SavedGameView } from 'draughts-js/generated/app.js';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COLORS, Name, Token, manOf } from '../widgets/token.tsx';
import { t, words } from '../words.ts';
import type { Bot } from './bot.ts';
import { botName } from './levels.ts';
import type { PlayState } from './play.ts';

/** Below this, a clock warns. */
const LOW_MS = 20_000;

/** Who plays each side, how many pieces each has left, and any clock. */
export function Scoreboard({
  game,
  clock: { value: clock },
}: {
  game: SavedGameView;
  clock: ReadonlySignal<ClockView | undefined>;
}): JSX.Element {
  const { position, level, player, outcome } = game;
  return (
    <div id="scoreboard" class={clock ? 'scoreboard timed' : 'scoreboard'}>
      {COLORS.map((color) => (
        <p class={`side ${color}${!outcome && position.turn === color ? ' to-move' : ''}`}>
          <Token piece={manOf(color)} />
          <Name
            name={t('color', { color })}
            about={level ? (color === player ? t('you') : botName(level)) : undefined}
          />
          <span class="count"> {position[color]} </span>
          <span class="unseen">{t('pieces-left', { count: position[color] })}</span>
          {clock && <Dial {...clock[color]} isRunning={clock.running === color} />}
        </p>
      ))}
    </div>
  );
}

function Dial({ ms, movesToGo, isRunning }: DialView & { isRunning: boolean }): JSX.Element {
  // Rounded up, so that only a fallen flag shows 0:00.
  const seconds = Math.ceil(ms / 1000);
  const toGo = movesToGo ? t('clock-to-go', { moves: movesToGo }) : undefined;
  return (
    <span class={`dial${isRunning ? ' running' : ''}${ms < LOW_MS ? ' low' : ''}`} role="timer">
      {`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`}
      <small data-moves={movesToGo} title={toGo}>
        {toGo}
      </small>
    </span>
  );
}

interface StatusProps {
  state: PlayState;
  engine: Bot['engineState']['value'];
  isTimed: boolean;
}

/** Whose move it is or how the game ended, and why a tap was refused. Screen readers also hear the last move. */
export function Status({ state: { game, refusal }, engine, isTimed }: StatusProps): JSX.Element {
  const isRefused = refusal !== undefined && !game.outcome;
  const look = game.outcome ? 'over' : isRefused || engine === 'failed' ? 'refused' : '';
  const idle = isTimed && !game.begun ? t('clock-waiting') : undefined;
  // A refusal is a new element each time, so that it is read out again.
  const detail = isRefused ? <span key={refusal}>{words.explain(refusal)}</span> : gameDetail(words, game, idle);
  return (
    <div id="status" class={look} role="status" aria-atomic="false">
      <p id="last-move" class="unseen">
        {game.last && words.spoken(game.last)}
      </p>
      <p id="headline">{engine === 'ready' ? headline(game) : t('engine-master-waits')}</p>
      <p id="detail">{engine === 'ready' ? detail : t(`engine-${engine}`)}</p>
      <p id="stake">{t(game.counts ? 'stake-counts' : 'stake-friendly')}</p>
    </div>
  );
}

function headline(game: SavedGameView): string {
  const { outcome, player, botToMove } = game;
  if (player && !outcome) return t(botToMove ? 'bot-thinks' : 'your-move');
  if (player && outcome?.winner) return t(outcome.winner === player ? 'you-win' : 'bot-wins');
  return gameHeadline(words, game);
}

/** The moves, White's and Black's side by side, scrolled to the newest. */
export function MoveList({ game: { moves, firstToMove, opening } }: { game: SavedGameView }): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo({ top: scroller.current.scrollHeight }), [moves.join()]);
  const plies = firstToMove === 'black' && moves.length > 0 ? ['…', ...moves] : moves;
  const pairs = Array.from({ length: Math.ceil(plies.length / 2) }, (_, move) => plies.slice(2 * move, 2 * move + 2));
  return (
    <div class="record">
      <h2 id="moves-title">{opening ? t('moves-of-opening', { opening }) : t('moves')}</h2>
      <div id="moves" class="moves" role="region" aria-labelledby="moves-title" tabIndex={0} ref={scroller}>
        {pairs.length === 0 && <p>{t('no-moves')}</p>}
        {pairs.length > 0 && (
          <ol>
            {pairs.map((pair) => (
              <li>
                {pair.map((text) => (
                  <span>{text} </span>
                ))}
              </li>
            ))}
          </ol>
        )}
      </div>
    </div>
  );
}
