import { signal, useSignal } from '@preact/signals';
import { diagram } from 'draughts-js/generated/app.js';
import { Diagram } from 'draughts-js/views/boards.tsx';
import { Button, IconButton } from 'draughts-js/views/buttons.tsx';
import { resultText } from 'draughts-js/views/nodes.ts';
import type { JSX } from 'preact';
import type { EveningState } from '../../server/api.ts';
import { LinkField } from '../../server/link-field.tsx';
import { linkTo } from '../../server/seats.ts';
import { Answers, openDialog } from '../../widgets/dialog.tsx';
import { type Option, Segments, Select } from '../../widgets/fields.tsx';
import { Name } from '../../widgets/token.tsx';
import { t } from '../../words.ts';
import { Entry } from '../variation.tsx';
import type { EveningScreen } from './screen.tsx';

interface Props {
  screen: EveningScreen;
  state: EveningState;
}

type Game = EveningState['games'][number];

const RESULTS = ['1-0', '1/2-1/2', '0-1'];
const COLUMNS = ['points', 'wins', 'draws', 'losses', 'tie_break'] as const;

export function EveningTitle({ screen }: { screen: EveningScreen }): JSX.Element {
  const [state, player] = [screen.state.value, screen.player.value];
  return <Name name={state?.name || t('evening')} about={player === undefined ? undefined : state?.players[player]} />;
}

export function EveningView({ screen }: { screen: EveningScreen }): JSX.Element {
  const [state, line, player] = [screen.state.value, screen.feed.line.value, screen.player.value];
  const chosenRound = useSignal<number | undefined>(undefined);
  if (!state || line === 'gone') {
    return (
      <p class="remark sheet" role="status">
        {t(line === 'gone' ? 'server-not-found' : line === 'dropped' ? 'server-unreachable' : 'loading')}
      </p>
    );
  }
  const unfinished = state.games.filter(({ result }) => result === '*');
  const next = unfinished.find(({ white, black }) => white === player || black === player);
  const rounds = [...new Set(state.games.map(({ round }) => round))];
  const round = chosenRound.value ?? unfinished.at(0)?.round ?? rounds.length;
  // A game of another round that is being played is shown too.
  const boards = state.games.filter(
    (game) => game.round === round || (!chosenRound.value && game.begun && game.result === '*'),
  );
  return (
    <div id="evening" class="sheet wide">
      <p class="problem" role="alert">
        {screen.problem.value || (line === 'dropped' ? t('friend-reconnecting') : null)}
      </p>
      {next && (
        <Button class="button primary" onClick={() => screen.screens.open({ kind: 'remote', id: next.id })}>
          {t('evening-next', {
            round: next.round,
            name: state.players[next.white === player ? next.black : next.white],
          })}
        </Button>
      )}
      {screen.seat.value.organiser && <Organiser screen={screen} state={state} />}
      <Select
        name={t('evening-boards')}
        options={rounds.map((number): Option => [`${number}`, t('game-round', { round: number })])}
        value={`${round}`}
        onChange={(value) => (chosenRound.value = Number(value))}
      />
      <ol class="entries">
        {boards.map((game) => (
          <Pairing key={game.id} screen={screen} state={state} game={game} />
        ))}
      </ol>
      <h2>{t('evening-standings')}</h2>
      <Standings state={state} />
      <p class="aside">{t('evening-points-about')}</p>
      <Button onClick={() => screen.save()}>{t('evening-save')}</Button>
    </div>
  );
}

function Pairing({ screen, state: { players }, game }: Props & { game: Game }): JSX.Element {
  const { position } = diagram(game.fen);
  const names = `${players[game.white]} – ${players[game.black]}`;
  const isOver = game.result !== '*';
  const rule = async () => {
    const result = signal(RESULTS[1]);
    const options = RESULTS.map((value) => ({ value, name: resultText(value) }));
    const Form = () => (
      <>
        <p>{names}</p>
        <Segments
          label={t('filter-result')}
          options={options}
          value={result.value}
          onChange={(it) => (result.value = it)}
        />
        <p class="aside">{t('evening-rule-about')}</p>
        <Answers yes={t('evening-rule-confirm')} cautious />
      </>
    );
    if (await openDialog(t('evening-rule'), <Form />)) await screen.adjudicate(game.id, result.value);
  };
  const standing = game.begun ? t('to-move', { color: position.turn }) : t('evening-not-begun');
  return (
    <Entry
      screens={screen.screens}
      place={{ kind: 'remote', id: game.id }}
      aside={
        screen.seat.value.organiser && !isOver && <IconButton icon="options" label={t('evening-rule')} onClick={rule} />
      }
    >
      <span class="picture" aria-hidden="true">
        <Diagram position={position} label="" />
      </span>
      <span class="about">
        <b>{names} </b>
        <small>
          {t('game-round', game)} · {isOver ? resultText(game.result) : standing}
        </small>
      </span>
    </Entry>
  );
}

function Standings({ state: { standings, players } }: { state: EveningState }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t('filter-player')}</th>
          {COLUMNS.map((column) => (
            <th scope="col">{t(`evening-${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr key={row.player}>
            <th scope="row">
              {row.place}. {players[row.player]}
            </th>
            {COLUMNS.map((column) => (
              <td>{row[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Organiser({ screen, state: { id, players, games } }: Props): JSX.Element {
  const { organiser = '', players: tokens } = screen.seat.value;
  const startsOpen = useSignal(!games.some(({ begun }) => begun));
  return (
    <details class="card box" open={startsOpen.value}>
      <summary>{t('evening-links')}</summary>
      <div class="column">
        <p class="aside">{t('evening-links-about')}</p>
        {players.map((name, player) => {
          const token = tokens?.[player];
          return (
            <div class="link-field" key={name}>
              {token ? <LinkField name={name} link={linkTo({ evening: id, token })} /> : <p>{name}</p>}
              <Button onClick={() => screen.renewLink(player, name)}>{t('evening-renew')}</Button>
            </div>
          );
        })}
        <LinkField name={t('friend-watch-link')} link={linkTo({ evening: id })} />
        <LinkField name={t('evening-own-link')} link={linkTo({ evening: id, token: organiser })} />
        <Button onClick={() => screen.delete()}>{t('evening-delete')}</Button>
      </div>
    </details>
  );
}
