// A game on the server, for a player, a guest who is invited, or a spectator. It offers no engine until the game is over.

import { computed, signal, untracked } from '@preact/signals';
import { Board, namedBy } from 'draughts-js/board/board.ts';
import { opposite } from 'draughts-js/board/geometry.ts';
import type { ClockView, Color, GameView } from 'draughts-js/generated/coach.js';
import { IconButton } from 'draughts-js/views/buttons.tsx';
import { STEPS, sound, soundChange, stepped } from '../../play/moments.ts';
import { type GameState, apiAddress, causeOf, persistently, requestText } from '../../server/api.ts';
import { finishedId, forgetSeat, keepGame, seatIn } from '../../server/seats.ts';
import { offerPdn } from '../../shell/download.ts';
import { type Opener, type Place, type Screen, type Screens, watch } from '../../shell/screens.tsx';
import { confirm } from '../../widgets/dialog.tsx';
import { t, words } from '../../words.ts';
import { fileName } from '../heading.ts';
import { RemoteGame } from './remote-game.ts';
import { RemoteView } from './view.tsx';

declare module '../../shell/screens.tsx' {
  interface Places {
    remote: { id: string; invitation?: string; token?: string };
  }
}

const TICK_MS = 100;

export class RemoteScreen implements Screen {
  readonly title = t('menu-friend');
  readonly tools = (
    <IconButton icon="flip" label={t('flip')} onClick={() => (this.#isTurned.value = !this.#isTurned.value)} />
  );
  readonly view = (<RemoteView screen={this} />);
  readonly board = new Board(words, {
    onEnter: (squares) => (this.shown.value === undefined ? this.game.enter(squares) : this.step(Infinity)),
    onCancel: () => this.game.cancel(),
  });
  readonly game: RemoteGame;
  readonly screens: Screens;
  readonly invitation: string | undefined;
  /** The plies on the board, while the player looks back. */
  readonly shown = signal<number | undefined>(undefined);
  readonly #isTurned = signal(false);
  readonly bottom = computed((): Color => {
    const offered = this.invitation ? this.game.state.value?.open_seat : undefined;
    const own = this.game.seat.value?.color ?? offered ?? 'white';
    return this.#isTurned.value ? opposite(own) : own;
  });
  readonly #now = signal(0);
  /** The server's clock, run on by the page's own time. It waits while a move is on its way. */
  readonly clock = computed((): ClockView | undefined => {
    const { clock, heardAt = 0 } = this.game.state.value ?? {};
    if (!clock) return undefined;
    const passed = Math.max((this.game.unsent.value?.enteredAt ?? this.#now.value) - heardAt, 0);
    const dial = (color: Color) => ({
      ms: Math.max(clock[color].ms - (clock.running === color ? passed : 0), 0),
      movesToGo: clock[color].moves_to_go,
    });
    return { white: dial('white'), black: dial('black'), running: clock.running };
  });
  readonly #linkedToken: string | undefined;

  constructor({ id, invitation, token }: Place<'remote'>, screens: Screens) {
    this.game = new RemoteGame(id);
    this.screens = screens;
    this.invitation = invitation;
    this.#linkedToken = token;
  }

  /** A secret leaves the browser's history once it has been used. */
  place(): Place {
    const { id, seat } = this.game;
    return seat.value
      ? { kind: 'remote', id }
      : { kind: 'remote', id, invitation: this.invitation, token: this.#linkedToken };
  }

  link(): string {
    // Until it is accepted, an invitation can still be opened in another browser.
    const invitation = this.invitation && !this.game.seat.value ? { invitation: this.invitation } : undefined;
    return `#${new URLSearchParams({ play: this.game.id, ...invitation })}`;
  }

  enter(left: AbortSignal): void {
    const { game } = this;
    game.follow(left, this.#linkedToken);
    const timer = setInterval(() => (this.#now.value = performance.now()), TICK_MS);
    left.addEventListener('abort', () => clearInterval(timer));
    watch(left, () => this.#draw());

    let before: [GameState, GameView] | undefined;
    watch(left, () => {
      const [state, view] = [game.state.value, game.view.value];
      const earlier = before;
      before = state && [state, view];
      if (earlier && state) untracked(() => this.#notice(earlier, [state, view]));
    });
    const isToKeep = computed(() =>
      Boolean(game.seat.value && game.state.value?.outcome && game.state.value.moves.length),
    );
    watch(
      left,
      () =>
        void (
          isToKeep.value &&
          persistently(
            () => keepGame(game.id),
            () => !left.aborted,
          ).catch(() => undefined)
        ),
    );
    // The seat was taken with this device's key, and the answer was lost.
    const { key, token, invitation } = seatIn('games', game.id);
    if (invitation && key && !token) void game.join(invitation);
  }

  onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.step(step);
  }

  step(step: number): void {
    this.shown.value = stepped(this.shown.value, step, this.game.view.value.moves.length);
  }

  async resign(): Promise<void> {
    if (await confirm({ title: t('resign-title'), text: t('friend-resign-about'), yes: t('resign') }))
      await this.game.act('resign');
  }

  openRematch(id: string): Promise<void> {
    return this.screens.replace({ kind: 'remote', id, token: this.game.seat.value?.token });
  }

  review(): Promise<void> {
    const played = this.game.seat.value ? finishedId(this.game.id) : undefined;
    return this.#withPdn((source) => this.screens.open({ kind: 'study', source, played, bottom: this.bottom.value }));
  }

  save({ white, black, date }: GameState): Promise<void> {
    return this.#withPdn((text) => offerPdn(text, `${fileName({ white, black })}-${date.replaceAll('.', '-')}`));
  }

  async delete(): Promise<void> {
    const { id, seat } = this.game;
    if (!(await confirm({ title: t('friend-delete'), text: t('friend-delete-about'), yes: t('games-delete') }))) return;
    try {
      await requestText(apiAddress('games', id), { method: 'DELETE', token: seat.value?.token });
      forgetSeat('games', id);
      history.back();
    } catch (error) {
      this.game.problem.value = causeOf(error);
    }
  }

  async #withPdn(use: (text: string) => unknown): Promise<void> {
    try {
      await use(await requestText(apiAddress('games', this.game.id, 'pdn')));
    } catch (error) {
      this.game.problem.value = causeOf(error);
    }
  }

  /** Answers what has just happened in the game. */
  #notice([earlier, earlierView]: [GameState, GameView], [state, view]: [GameState, GameView]): void {
    const color = this.game.seat.value?.color;
    if (view.moves.length !== earlierView.moves.length) this.shown.value = undefined;
    if (state.rematch && !earlier.rematch && color) void this.openRematch(state.rematch);
    if (!this.screens.play.state.value.sounds) return;
    const isAsked = (offer: 'draw_offer' | 'rematch_offer') =>
      color && !earlier[offer] && state[offer] === opposite(color);
    if ((earlier.open_seat && !state.open_seat) || isAsked('draw_offer') || isAsked('rematch_offer')) sound('notice');
    else soundChange(earlierView, view, color);
  }

  #draw(): void {
    const { position, last, entry } = this.game.view.value;
    const shown = this.shown.value;
    const past = shown === undefined ? undefined : this.game.board.value.past(shown);
    this.board.show({
      ...(past ?? { position, last, entry, named: namedBy(this.game.refusal.value) }),
      bottom: this.bottom.value,
      numbers: this.screens.play.state.value.squareNumbers,
    });
  }
}

export default ((place, screens) => new RemoteScreen(place, screens)) satisfies Opener<'remote'>;
