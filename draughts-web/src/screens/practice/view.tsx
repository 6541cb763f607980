import { signal } from '@preact/signals';
import { gameDetail, gameHeadline } from 'draughts-js/board/prompt.ts';
import type { Color, Opponent } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import { useFocusKeeper } from 'draughts-js/views/focus.ts';
import type { JSX } from 'preact';
import { OpponentField } from '../../play/dialogs/opponent.tsx';
import { botName } from '../../play/levels.ts';
import { Answers, openDialog } from '../../widgets/dialog.tsx';
import { ignoreSecondTap } from '../../widgets/double-tap.ts';
import { Segments } from '../../widgets/fields.tsx';
import { COLORS, Name, Token, manOf } from '../../widgets/token.tsx';
import { t, words } from '../../words.ts';
import { BoardLayout } from '../board-layout.tsx';
import type { PracticeScreen } from './screen.tsx';

function prompt(screen: PracticeScreen): [string, string] {
  const { game, refusal, hint } = screen.state.value;
  if (game.risk)
    return [t('practice-risk', { move: game.risk[0].text }), t('practice-risk-reply', { move: game.risk[1].text })];
  if (screen.bot.engineState.value === 'failed') return [t('engine-master-waits'), t('engine-failed')];
  if (game.turn !== null) return [t('bot-thinks'), ''];
  const headline = game.outcome ? gameHeadline(words, game) : t('your-move');
  if (refusal) return [headline, words.explain(refusal)];
  return [headline, hint ? t('puzzle-hint-move', { route: words.route(hint) }) : gameDetail(words, game)];
}

export function PracticeBoard({ screen }: { screen: PracticeScreen }): JSX.Element {
  const { game, refusal } = screen.state.value;
  const { player, level, risk, begun, turn, outcome, last } = game;
  const actions = useFocusKeeper<HTMLDivElement>(() => screen.board.focus());
  const [headline, detail] = prompt(screen);
  const strip = (
    <div class="scoreboard">
      {COLORS.map((color) => (
        <p class="side">
          <Token piece={manOf(color)} />
          <Name name={t('color', { color })} about={color === player ? t('you') : botName(level)} />
        </p>
      ))}
    </div>
  );
  const review = () => screen.screens.open({ kind: 'study', source: screen.practice.pdn(), bottom: player });
  return (
    <BoardLayout id="practice" strip={strip} board={screen.board}>
      <div class={`card prompt ${refusal || risk ? 'wrong' : 'solving'}`} role="status" aria-atomic="false">
        <p class="unseen">{last && words.spoken(last)}</p>
        <p class="headline">{headline}</p>
        <p class="detail">{detail}</p>
      </div>
      <div class="actions" ref={actions} onClick={ignoreSecondTap}>
        {risk ? (
          <>
            <Button class="button primary" onClick={() => screen.change((practice) => practice.cancel())}>
              {t('practice-other-move')}
            </Button>
            <Button onClick={() => screen.change((practice) => practice.playAnyway())}>{t('practice-anyway')}</Button>
          </>
        ) : (
          <>
            {screen.bot.engineState.value === 'failed' && (
              <Button onClick={() => screen.bot.retry()}>{t('try-again')}</Button>
            )}
            <Button enabled={begun} onClick={() => screen.change((practice) => practice.takeBack())}>
              {t('practice-take-back')}
            </Button>
            <Button enabled={turn === null} onClick={() => (outcome ? review() : screen.showHint())}>
              {t(outcome ? 'review-game' : 'puzzle-hint')}
            </Button>
            <Button onClick={() => chooseGame(screen)}>{t('new-game')}</Button>
          </>
        )}
      </div>
      <p class="aside">{t('practice-about')}</p>
    </BoardLayout>
  );
}

async function chooseGame(screen: PracticeScreen): Promise<void> {
  const { game } = screen.state.value;
  const [level, player] = [signal<Opponent | undefined>(game.level), signal<Color>(game.player)];
  const colors = COLORS.map((color) => ({ value: color, name: t('color', { color }) }));
  const Form = () => (
    <>
      <OpponentField view={screen.screens.play.state.peek()} chosen={level} />
      <Segments
        label={t('practice-color')}
        options={colors}
        value={player.value}
        onChange={(color) => (player.value = color)}
      />
      {game.begun && !game.outcome && <p class="aside">{t('unfinished-text')}</p>}
      <Answers yes={t('new-start')} />
    </>
  );
  if (!(await openDialog(t('practice'), <Form />))) return;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  screen.change((practice) => practice.start(level.value ?? game.level, player.value, seed));
}
