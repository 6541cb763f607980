// Makes a game or an evening on the server, and lists those of this device.

import { signal, useSignal } from '@preact/signals';
import { Button, IconButton } from 'draughts-js/views/buttons.tsx';
import { resultText } from 'draughts-js/views/nodes.ts';
import type { JSX } from 'preact';
import { type EveningState, type GameState, apiAddress, causeOf, isFinal, request } from '../../server/api.ts';
import { type Kind, forgetSeat, keepGame, keepOwnName, keepSeat, ownName, seatIds } from '../../server/seats.ts';
import { SettingsFields, chosenSettings } from '../../server/settings.tsx';
import type { Opener, Place, Screen, Screens } from '../../shell/screens.tsx';
import { Answers, confirm, openDialog } from '../../widgets/dialog.tsx';
import { Choice, Field, Segments, TextField } from '../../widgets/fields.tsx';
import { COLORS } from '../../widgets/token.tsx';
import { t } from '../../words.ts';
import { Entry } from '../variation.tsx';
import '../../server/server.css';

declare module '../../shell/screens.tsx' {
  interface Places {
    friend: object;
  }
}

interface Listed {
  kind: Kind;
  id: string;
  title: string;
  about: string;
}

async function describe(kind: Kind, id: string): Promise<Listed> {
  if (kind === 'evenings') {
    const { name, players } = await request<EveningState>(apiAddress(kind, id));
    return { kind, id, title: name || t('evening'), about: t('evening-players-count', { count: players.length }) };
  }
  const game = await request<GameState>(apiAddress(kind, id));
  // It may have ended while the page was closed.
  if (game.outcome && game.moves.length > 0) await keepGame(id);
  const title = COLORS.map((color) => game[color] || t('color', { color })).join(' – ');
  const standing = game.open_seat ? t('friend-waiting') : t('to-move', { color: game.turn });
  return { kind, id, title, about: `${game.outcome ? resultText(game.result) : standing} · ${game.date}` };
}

class FriendScreen implements Screen {
  readonly title = t('menu-friend');
  readonly view = (<FriendView screen={this} />);
  readonly listed = signal<Listed[]>([]);
  readonly problem = signal('');
  /** The form of an evening, which outlasts a refusal. */
  readonly evening = signal({ name: '', players: '', hasReturnGames: false });
  readonly screens: Screens;
  #isCreating = false;

  constructor(screens: Screens) {
    this.screens = screens;
  }

  enter(): void {
    void this.#list();
  }

  createGame(color: string): Promise<void> {
    return this.#create(async () => {
      const body = { color, name: ownName(), ...chosenSettings() };
      const made = await request<Record<'id' | 'token' | 'invitation', string>>('api/games', { method: 'POST', body });
      keepSeat('games', made.id, { token: made.token, invitation: made.invitation });
      return { kind: 'remote', id: made.id };
    });
  }

  async createEvening(): Promise<void> {
    if (!(await openDialog(t('evening-new'), <EveningForm screen={this} />))) return;
    const { name, players, hasReturnGames } = this.evening.value;
    await this.#create(async () => {
      const body = { name, players: namesIn(players), return_games: hasReturnGames, ...chosenSettings() };
      const made = await request<{ id: string; token: string; players: string[] }>('api/evenings', {
        method: 'POST',
        body,
      });
      keepSeat('evenings', made.id, { organiser: made.token, players: made.players });
      return { kind: 'evening', id: made.id };
    });
  }

  async forget({ kind, id }: Listed): Promise<void> {
    if (!(await confirm({ title: t('friend-forget'), text: t('friend-forget-about'), yes: t('friend-forget') })))
      return;
    forgetSeat(kind, id);
    this.listed.value = this.listed.value.filter((listed) => listed.id !== id);
  }

  async #create(create: () => Promise<Place>): Promise<void> {
    if (this.#isCreating) return;
    this.#isCreating = true;
    this.problem.value = '';
    try {
      await this.screens.open(await create());
    } catch (error) {
      this.problem.value = causeOf(error);
    }
    this.#isCreating = false;
  }

  /** One that the server does not have is left out, and its secret kept: a backup may bring it back. */
  async #list(): Promise<void> {
    const listed = async (kind: Kind, id: string) =>
      describe(kind, id).catch((error: unknown) => {
        if (!isFinal(error)) this.problem.value = causeOf(error);
        return [];
      });
    const all = (['evenings', 'games'] as const).flatMap((kind) => seatIds(kind).map((id) => listed(kind, id)));
    this.listed.value = (await Promise.all(all)).flat();
  }
}

/** A list from a spreadsheet has tabs between a name's parts. */
const namesIn = (text: string) =>
  text
    .split('\n')
    .map((line) => line.replaceAll(/\s+/g, ' ').trim())
    .filter(Boolean);

function EveningForm({ screen: { evening } }: { screen: FriendScreen }): JSX.Element {
  const { name, players, hasReturnGames } = evening.value;
  const change = (changed: Partial<typeof evening.value>) => (evening.value = { ...evening.value, ...changed });
  const names = namesIn(players);
  const isSound = names.length > 1 && new Set(names).size === names.length;
  return (
    <>
      <TextField name={t('evening-name')} value={name} onChange={(typed) => change({ name: typed })} />
      <Field name={t('evening-players')}>
        <textarea
          rows={6}
          value={players}
          ref={(area) => area?.setCustomValidity(isSound ? '' : t('evening-players-rule'))}
          onInput={(event) => change({ players: event.currentTarget.value })}
        />
      </Field>
      <div class="fields">
        <SettingsFields />
      </div>
      <Choice
        name={t('evening-return')}
        about={t('evening-return-about')}
        value={hasReturnGames}
        onChange={(on) => change({ hasReturnGames: on })}
      />
      <Answers yes={t('evening-create')} />
    </>
  );
}

function FriendView({ screen }: { screen: FriendScreen }): JSX.Element {
  const name = useSignal(ownName());
  const color = useSignal('random');
  const colors = [
    { value: 'random', name: t('friend-by-lot') },
    ...COLORS.map((value) => ({ value, name: t('color', { color: value }) })),
  ];
  return (
    <div id="friend" class="sheet">
      <div class="card box">
        <p class="aside">{t('friend-about')}</p>
        <Segments
          label={t('play-on-color')}
          options={colors}
          value={color.value}
          onChange={(it) => (color.value = it)}
        />
        <div class="fields">
          <TextField
            name={t('friend-name')}
            value={name.value}
            onChange={(typed) => keepOwnName((name.value = typed))}
          />
          <SettingsFields />
        </div>
        <Button class="button primary" onClick={() => screen.createGame(color.value)}>
          {t('friend-create')}
        </Button>
      </div>
      <p class="problem" role="alert">
        {screen.problem.value || null}
      </p>
      <Button onClick={() => screen.createEvening()}>{t('evening-new')}</Button>
      {screen.listed.value.length > 0 && <h2>{t('friend-yours')}</h2>}
      <ol class="entries">
        {screen.listed.value.map((listed) => (
          <Entry
            key={listed.id}
            screens={screen.screens}
            place={{ kind: listed.kind === 'games' ? 'remote' : 'evening', id: listed.id }}
            aside={<IconButton icon="close" label={t('friend-forget')} onClick={() => screen.forget(listed)} />}
          >
            <span class="about">
              <b>{listed.title} </b>
              <small>{listed.about}</small>
            </span>
          </Entry>
        ))}
      </ol>
    </div>
  );
}

export default ((_, screens) => new FriendScreen(screens)) satisfies Opener<'friend'>;
