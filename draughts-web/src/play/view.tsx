import { signal } from '@preact/signals';
import { opposite } from 'draughts-js/board/geometry.ts';
import { gameDetail, gameHeadline } from 'draughts-js/board/prompt.ts';
import type { Color, SavedGameView } from 'draughts-js/generated/app.js';
import { Frame } from 'draughts-js/views/boards.tsx';
import { Button, Icon, IconButton, isIcon } from 'draughts-js/views/buttons.tsx';
import { focusInPlace, useFocusKeeper } from 'draughts-js/views/focus.ts';
import type { JSX } from 'preact';
import { offerPdn } from '../shell/download.ts';
import { offline } from '../shell/offline.tsx';
import { isPersistent } from '../shell/persistence.ts';
import type { Place, Screens } from '../shell/screens.tsx';
import { today } from '../shell/today.ts';
import { Tabs } from '../widgets/fields.tsx';
import { COLORS } from '../widgets/token.tsx';
import { menu, t, words } from '../words.ts';
import { chooseGame } from './dialogs/new-game.tsx';
import { showOptions, showStatistics } from './dialogs/options.tsx';
import { showRules } from './dialogs/rules.tsx';
import { botName } from './levels.ts';
import { endingFor } from './moments.ts';
import { MoveList, Side, Status } from './panels.tsx';
import type { Play } from './play.ts';

/** Whether the page comes from a server that hosts games. */
const hasServer = signal(false);

export async function lookForServer(): Promise<void> {
  const answer = fetch('server.json', { cache: 'no-cache' }).then((response) => response.json());
  hasServer.value = await answer.then(({ games }: { games?: boolean }) => games === true).catch(() => false);
}

export function PlayHeader({ play }: { play: Play }): JSX.Element {
  return (
    <header id="header" hidden={!play.isShown.value}>
      <img src="icons/icon.svg" alt="" width="30" height="30" />
      <h1 id="title">{t('title')}</h1>
      <div id="menu">
        <IconButton icon="rules" label={t('rules')} onClick={showRules} />
        <IconButton icon="statistics" label={t('statistics')} onClick={() => showStatistics(play.state.value)} />
        <IconButton icon="options" label={t('options')} onClick={() => showOptions(play)} />
      </div>
    </header>
  );
}

/** The game in play. */
export function PlayView({ screens }: { screens: Screens }): JSX.Element {
  const { play } = screens;
  const state = play.state.value;
  const isShown = play.isShown.value;
  const modes = (['bot', 'two_players'] as const).map((value) => ({ value, name: t(`mode-${value}`) }));
  const { bottom, level, player, opening } = state.game;
  const isTimed = play.timekeeper.clock.peek() !== undefined;
  const side = (color: Color) => (
    <Side
      color={color}
      game={state.game}
      about={level ? (color === player ? t('you') : botName(level)) : undefined}
      clock={play.timekeeper.clock}
    />
  );
  return (
    <div id="game" class="layout" hidden={!isShown}>
      <div class={isTimed ? 'column edges' : 'column'}>
        {isTimed ? (
          side(opposite(bottom))
        ) : (
          <div id="scoreboard" class="scoreboard">
            {COLORS.map(side)}
          </div>
        )}
        <Frame id="frame" board={isShown ? play.board : undefined} />
        {isTimed && side(bottom)}
      </div>
      <div class="column panel">
        {isShown && <GameStatus play={play} isTimed={isTimed} />}
        <Actions screens={screens} />
        {state.newcomer && (
          <p id="welcome">
            {t('welcome')}{' '}
            <Button class="link" onClick={() => screens.open({ kind: 'learn' })}>
              {t('welcome-learn')}
            </Button>
          </p>
        )}
        <Tabs
          id="modes"
          label={t('modes')}
          options={modes}
          value={state.mode}
          onChange={(mode) => play.act((app) => app.switchTo(mode))}
        />
        <div id="coach" class="actions">
          {menu
            .filter((kind) => kind !== 'friend' || hasServer.value)
            .map((kind) => (
              <Button onClick={() => screens.open({ kind } as Place)}>
                {isIcon(kind) && <Icon name={kind} />}
                {words.find(`menu-${kind}`)}
              </Button>
            ))}
        </div>
        {isShown && <MoveList game={state.game} opening={opening} shown={play.shown.value} />}
        <footer>
          <p id="offline" class={offline.value}>
            {offline.value && t(`offline-${offline.value}`)}
          </p>
          <p id="storage">
            {isPersistent.value !== undefined && t(isPersistent.value ? 'storage-persistent' : 'storage-clearable')}
          </p>
        </footer>
      </div>
    </div>
  );
}

function GameStatus({ play, isTimed }: { play: Play; isTimed: boolean }): JSX.Element {
  const { game, refusal } = play.state.value;
  const engine = play.bot.engineState.value;
  const isRefused = refusal !== undefined && !game.outcome;
  const idle = isTimed && !game.begun ? t('clock-waiting') : undefined;
  // A refusal is a new element each time, so that it is read out again.
  const detail = isRefused ? <span key={refusal}>{words.explain(refusal)}</span> : gameDetail(words, game, idle);
  return (
    <Status
      game={game}
      look={isRefused || engine === 'failed' ? 'refused' : endingFor(game, game.player)}
      headline={engine === 'ready' ? headline(game) : t('engine-master-waits')}
      detail={engine === 'ready' ? detail : t(`engine-${engine}`)}
      footnote={t(game.counts ? 'stake-counts' : 'stake-friendly')}
      shown={play.shown.value}
      onStep={(step) => play.step(step)}
    />
  );
}

function headline(game: SavedGameView): string {
  const { outcome, player, botToMove } = game;
  if (player && !outcome) return t(botToMove ? 'bot-thinks' : 'your-move');
  if (player && outcome?.winner) return t(outcome.winner === player ? 'you-win' : 'bot-wins');
  return gameHeadline(words, game);
}

function save({ app }: Play): void {
  const time = new Date().toTimeString().slice(0, 8).replaceAll(':', '');
  offerPdn(app.pdn(today()) ?? '', `${t('file-name')}-${today().replaceAll('.', '-')}-${time}`);
}

function Actions({ screens }: { screens: Screens }): JSX.Element {
  const { play } = screens;
  const state = play.state.value;
  const { outcome, moves, player } = state.game;
  const row = useFocusKeeper<HTMLDivElement>((actions) => focusInPlace(actions.querySelector('button')));
  const newGame = async () => {
    const request = await chooseGame(state);
    if (request) await play.start(request);
  };
  const review = () => {
    const finished = play.app.finishedGame(today());
    return (
      finished &&
      screens.open({ kind: 'study', source: finished.undated, played: finished.id, bottom: player ?? 'white' })
    );
  };
  return (
    <div id="actions" class="actions" ref={row}>
      {play.bot.engineState.value !== 'ready' && (
        <Button class="button primary" onClick={() => play.bot.retry()}>
          {t('try-again')}
        </Button>
      )}
      <Button class={outcome ? 'button primary' : 'button'} onClick={newGame}>
        {t('new-game')}
      </Button>
      {!outcome && state.mode !== 'bot' && <Button onClick={() => play.agreeDraw()}>{t('draw')}</Button>}
      {!outcome && <Button onClick={() => play.resign()}>{t('resign')}</Button>}
      {outcome && moves.length > 0 && <Button onClick={review}>{t('review-game')}</Button>}
      <Button onClick={() => save(play)}>{t('save-pdn')}</Button>
    </div>
  );
}
