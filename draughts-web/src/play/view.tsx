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
import { menu, t, words } from '../words.ts';
import { chooseGame } from './dialogs/new-game.tsx';
import { showOptions, showStatistics } from './dialogs/options.tsx';
import { showRules } from './dialogs/rules.tsx';
import { MoveList, Scoreboard, Status } from './panels.tsx';
import type { Play } from './play.ts';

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
  return (
    <div id="game" class="layout" hidden={!isShown}>
      <div class="column">
        <Scoreboard game={state.game} clock={play.timekeeper.clock} />
        <Frame id="frame" board={isShown ? play.board : undefined} />
      </div>
      <div class="column panel">
        <Status
          state={state}
          engine={play.bot.engineState.value}
          isTimed={play.timekeeper.clock.peek() !== undefined}
        />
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
          {menu.map((kind) => (
            <Button onClick={() => screens.open({ kind } as Place)}>
              {isIcon(kind) && <Icon name={kind} />}
              {words.find(`menu-${kind}`)}
            </Button>
          ))}
        </div>
        <MoveList game={state.game} />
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
      {play.bot.engineState.value === 'failed' && (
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
      <Button onClick={() => offerPdn(play.app.pdn() ?? '', t('file-name'))}>{t('save-pdn')}</Button>
    </div>
  );
}
