import { batch, computed, signal } from '@preact/signals';
import { type Color, type GameView, type Message, RemoteBoard } from 'draughts-js/generated/coach.js';
import { type GameState, apiAddress, causeOf, persistently, request } from '../../server/api.ts';
import { Feed } from '../../server/feed.ts';
import { holdInThisTab, keepSeat, ownName, seatIn, tokenIn } from '../../server/seats.ts';

interface Seat {
  color: Color;
  maker: boolean;
  token: string;
}

const KEY_WORDS = 4;

/** A game on the server, as this device follows it and plays in it. */
export class RemoteGame {
  readonly id: string;
  readonly feed: Feed<GameState>;
  /** With the page's time at which it came. */
  readonly state = signal<(GameState & { heardAt: number }) | undefined>(undefined);
  /** Null for a spectator, and undefined until that is known. */
  readonly seat = signal<Seat | null | undefined>(undefined);
  /** The player's move, from when it is entered until the server has it. */
  readonly unsent = signal<{ ply: number; move: string; enteredAt: number } | undefined>(undefined);
  /** Why the last request has failed. */
  readonly problem = signal('');
  readonly refusal = signal<Message | undefined>(undefined);
  readonly #moves = computed(() =>
    [...(this.state.value?.moves ?? []), this.unsent.value?.move ?? []].flat().join(' '),
  );
  readonly board = computed(() => new RemoteBoard(this.#moves.value.split(' ').filter(Boolean)));
  /** It counts the taps, which change the board in place. */
  readonly #taps = signal(0);
  readonly view = computed((): GameView => {
    const state = this.state.value;
    const isOwnTurn = state?.turn === this.seat.value?.color && !state?.open_seat && !state?.outcome;
    void this.#taps.value;
    const view = this.board.value.view(state !== undefined && isOwnTurn && !this.unsent.value);
    return { ...view, outcome: state?.outcome ?? null, quietLimit: state?.rules.quiet_limit ?? null };
  });
  /** When the position on the board came. */
  #turnBeganAt = 0;
  #left: AbortSignal | undefined;

  constructor(id: string) {
    this.id = id;
    this.feed = new Feed(apiAddress('games', id), (state, isFirst) => {
      // A new stream tells how things stand, even after a restored backup.
      if (isFirst || state.version > (this.state.value?.version ?? -1)) this.#take(state);
    });
  }

  /** @param token that of a link, which has yet to be checked */
  follow(left: AbortSignal, token: string | undefined): void {
    this.#left = left;
    this.feed.follow(left, () => Boolean(this.seat.value) && !this.state.value?.outcome);
    const stop = computed(() => this.state.value?.evening).subscribe((evening) => {
      if (evening !== undefined && !this.seat.peek()) void this.#findSeat(token, evening);
    });
    left.addEventListener('abort', stop);
  }

  enter(squares: Uint8Array): Message | undefined {
    const before = this.view.value;
    if (!before.entry) return undefined;
    const board = this.board.value;
    const refusal = board.enter(squares);
    const move = board.view(false).moves.at(before.moves.length);
    batch(() => {
      this.refusal.value = refusal;
      this.#taps.value++;
      if (move) void this.#send(before.moves.length, move);
    });
    return refusal;
  }

  cancel(): void {
    this.board.value.cancel();
    this.#taps.value++;
  }

  /** Takes the open seat. The key is stored first, so that a lost answer can be asked for again. */
  async join(invitation: string): Promise<void> {
    const { key = crypto.getRandomValues(new Uint32Array(KEY_WORDS)).join('-').padEnd(16, '-') } = seatIn(
      'games',
      this.id,
    );
    keepSeat('games', this.id, { key, invitation });
    const body = { invitation, key, name: ownName() };
    const joined = await this.#attempt(() => request<Seat>(this.#address('join'), { method: 'POST', body }), true);
    if (!joined) return;
    keepSeat('games', this.id, { token: joined.token });
    this.seat.value = { ...joined, maker: false };
  }

  async act(action: 'draw' | 'resign' | 'rematch', body?: object): Promise<void> {
    const options = { method: 'POST', token: this.seat.value?.token, body } as const;
    const state = await this.#attempt(() => request<GameState>(this.#address(action), options), false);
    // The rematch's seat is stored now, since the offer may be accepted after the player has left.
    const rematch = action === 'rematch' && (state?.offered_rematch ?? state?.rematch);
    if (rematch) keepSeat('games', rematch, { token: options.token });
    this.#takeAnswer(state);
  }

  async #send(ply: number, move: string): Promise<void> {
    const enteredAt = performance.now();
    const unsent = (this.unsent.value = { ply, move, enteredAt });
    const body = { ply, move, thought_ms: Math.round(enteredAt - this.#turnBeganAt) };
    const options = { method: 'POST', token: this.seat.value?.token, body } as const;
    const send = () => request<GameState>(this.#address('moves'), options);
    // It is sent even if the player goes on to another screen.
    const state = await this.#attempt(send, true, () => this.unsent.value === unsent);
    this.#takeAnswer(state);
    if (this.unsent.value === unsent) this.unsent.value = undefined;
  }

  /** The answer to a request may have been overtaken by the stream. */
  #takeAnswer(state: GameState | undefined): void {
    if (state && state.version > (this.state.value?.version ?? -1)) this.#take(state);
  }

  #take(state: GameState): void {
    const [before, heardAt] = [this.state.value, performance.now()];
    batch(() => {
      if (state.moves.length !== before?.moves.length) {
        this.#turnBeganAt = heardAt;
        this.refusal.value = undefined;
        this.problem.value = '';
      }
      if (state.outcome || state.moves.length !== this.unsent.value?.ply) this.unsent.value = undefined;
      this.state.value = { ...state, heardAt };
    });
  }

  async #findSeat(linked: string | undefined, evening: string | null): Promise<void> {
    const tokens = [linked, evening ? tokenIn('evenings', evening) : tokenIn('games', this.id)];
    for (const token of tokens.filter((it) => it !== undefined)) {
      const ask = () => request<Seat>(this.#address('seat'), { token });
      const seat = await persistently(ask, () => !this.#left?.aborted).catch(() => undefined);
      if (!seat) continue;
      if (token === linked) keepSeat('games', this.id, { token });
      if (!evening) holdInThisTab('games', this.id, token);
      this.seat.value = { ...seat, token };
      return;
    }
    this.seat.value ??= null;
  }

  async #attempt<Answer>(
    attempt: () => Promise<Answer>,
    isRepeated: boolean,
    isWanted = () => !this.#left?.aborted,
  ): Promise<Answer | undefined> {
    const tell = (error: unknown) => void (this.problem.value = causeOf(error));
    try {
      const answer = await persistently(attempt, () => isRepeated && isWanted(), tell);
      this.problem.value = '';
      return answer;
    } catch (error) {
      return isWanted() ? tell(error) : undefined;
    }
  }

  #address(route: string): string {
    return apiAddress('games', this.id, route);
  }
}
