import { useSignal } from '@preact/signals';
import { opposite } from 'draughts-js/board/geometry.ts';
import { gameDetail, gameHeadline } from 'draughts-js/board/prompt.ts';
import type { Color } from 'draughts-js/generated/coach.js';
import { Frame } from 'draughts-js/views/boards.tsx';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { endingFor } from '../../play/moments.ts';
import { MoveList, Side, Status } from '../../play/panels.tsx';
import type { GameState } from '../../server/api.ts';
import { LinkField } from '../../server/link-field.tsx';
import { keepOwnName, linkTo, ownName, seatIn } from '../../server/seats.ts';
import { settingsInWords } from '../../server/settings.tsx';
import { TextField } from '../../widgets/fields.tsx';
import { t, words } from '../../words.ts';
import type { RemoteScreen } from './screen.tsx';

interface Props {
  screen: RemoteScreen;
  state: GameState;
}

export function RemoteView({ screen }: { screen: RemoteScreen }): JSX.Element {
  const { game } = screen;
  const [state, seat, line] = [game.state.value, game.seat.value, game.feed.line.value];
  if (!state || seat === undefined || line === 'gone') {
    const said = {
      gone: 'server-not-found',
      dropped: 'server-unreachable',
      connecting: 'loading',
      live: 'loading',
    } as const;
    return (
      <p class="remark sheet" role="status">
        {t(said[line])}
      </p>
    );
  }
  const view = game.view.value;
  const bottom = screen.bottom.value;
  const side = (color: Color) => {
    const about = color === state.open_seat ? t('friend-empty-seat') : color === seat?.color ? t('you') : undefined;
    return <Side color={color} game={view} name={state[color]} about={about} clock={screen.clock} />;
  };
  // What must be answered comes before the board.
  const isSeating = state.open_seat !== null && (seat !== null || screen.invitation !== undefined);
  return (
    <div id="remote" class={isSeating ? 'layout seating' : 'layout'}>
      <div class="column edges">
        {side(opposite(bottom))}
        <Frame board={screen.board} />
        {side(bottom)}
      </div>
      <div class="column panel">
        {isSeating ? <Seating screen={screen} state={state} /> : <GameStatus screen={screen} state={state} />}
        <p class="problem" role="alert">
          {game.problem.value || (line === 'dropped' ? t('friend-reconnecting') : null)}
        </p>
        <Actions screen={screen} state={state} />
        <MoveList game={view} opening={state.opening} shown={screen.shown.value} />
        <details>
          <summary>{t('friend-links')}</summary>
          <div class="column">
            <LinkField name={t('friend-watch-link')} link={linkTo({ play: state.id })} />
            {seat && !state.evening && (
              <LinkField name={t('friend-own-link')} link={linkTo({ play: state.id, token: seat.token })} />
            )}
            {seat?.maker && (state.outcome ?? state.open_seat) && (
              <Button onClick={() => screen.delete()}>{t('friend-delete')}</Button>
            )}
          </div>
        </details>
      </div>
    </div>
  );
}

/** The invitation: to send, or to accept. */
function Seating({ screen: { game, invitation }, state }: Props): JSX.Element {
  const name = useSignal(ownName());
  const color = state.open_seat ?? 'white';
  const own = seatIn('games', state.id).invitation;
  return (
    <div class="card box offer">
      {game.seat.value ? (
        <>
          <b>{t('friend-waiting')}</b>
          {own && <LinkField name={t('friend-invitation')} link={linkTo({ play: state.id, invitation: own })} />}
        </>
      ) : (
        <>
          <b>{t('friend-invited', { name: state[opposite(color)] || t('friend-someone'), color })}</b>
          <TextField
            name={t('friend-name')}
            value={name.value}
            onChange={(typed) => keepOwnName((name.value = typed))}
          />
          <Button class="button primary" onClick={() => invitation && game.join(invitation)}>
            {t('friend-accept')}
          </Button>
        </>
      )}
      <p class="aside">{settingsInWords(state)}</p>
    </div>
  );
}

function GameStatus({ screen, state }: Props): JSX.Element {
  const { game } = screen;
  const [view, color, refusal] = [game.view.value, game.seat.value?.color, game.refusal.value];
  const ending = endingFor(view, color);
  let headline = state.open_seat ? t('friend-waiting') : gameHeadline(words, view);
  if (color && !view.outcome) headline = t(view.position.turn === color ? 'your-move' : 'friend-their-move');
  if (color && view.outcome?.winner) headline = t(ending === 'won' ? 'you-win' : 'friend-you-lose');
  const idle = state.clock && !state.clock.running ? t('friend-clock-waiting') : undefined;
  const watching = color || view.outcome ? '' : t(screen.invitation ? 'friend-seat-gone' : 'friend-watching');
  const isRefused = refusal !== undefined && !ending;
  return (
    <Status
      game={view}
      look={isRefused ? 'refused' : ending}
      headline={headline}
      detail={isRefused ? words.explain(refusal) : gameDetail(words, view, idle) || watching}
      footnote={settingsInWords(state)}
      shown={screen.shown.value}
      onStep={(step) => screen.step(step)}
    />
  );
}

function Actions({ screen, state }: Props): JSX.Element | null {
  const { game } = screen;
  const color = game.seat.value?.color;
  const { outcome, evening, rematch, draw_offer: drawOffer, rematch_offer: rematchOffer } = state;
  const isPlaying = color !== undefined && !outcome && !state.open_seat;
  const isDrawOffered = isPlaying && drawOffer === opposite(color);
  const mayAskRematch = color && outcome && !evening && !rematch;
  const rematchName =
    rematchOffer === color ? 'friend-rematch-asked' : rematchOffer ? 'friend-rematch-accept' : 'friend-rematch';
  const toEvening = (id: string) =>
    screen.screens.places().at(-2)?.kind === 'evening'
      ? history.back()
      : screen.screens.replace({ kind: 'evening', id });
  return (
    <>
      {isDrawOffered && (
        <div class="card box offer" role="alert">
          <b>{t('friend-draw-offered')}</b>
          <div class="actions">
            <Button onClick={() => game.act('draw', { action: 'accept' })}>{t('friend-draw-accept')}</Button>
            <Button onClick={() => game.act('draw', { action: 'decline' })}>{t('friend-draw-decline')}</Button>
          </div>
        </div>
      )}
      <div class="actions">
        {isPlaying && !isDrawOffered && (
          <Button enabled={!drawOffer} onClick={() => game.act('draw', { action: 'offer' })}>
            {t(drawOffer ? 'friend-draw-asked' : 'friend-draw')}
          </Button>
        )}
        {isPlaying && <Button onClick={() => screen.resign()}>{t('resign')}</Button>}
        {mayAskRematch && (
          <Button class="button primary" enabled={rematchOffer !== color} onClick={() => game.act('rematch')}>
            {t(rematchName)}
          </Button>
        )}
        {rematch && <Button onClick={() => screen.openRematch(rematch)}>{t('friend-rematch-open')}</Button>}
        {outcome && state.moves.length > 0 && <Button onClick={() => screen.review()}>{t('review-game')}</Button>}
        {outcome && <Button onClick={() => screen.save(state)}>{t('save-pdn')}</Button>}
        {evening && <Button onClick={() => toEvening(evening)}>{t('evening-back')}</Button>}
      </div>
    </>
  );
}
