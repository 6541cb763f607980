import { type Signal, signal, untracked } from '@preact/signals';
import { Board, namedBy } from 'draughts-js/board/board.ts';
import {
  App,
  type AppView,
  type Color,
  type GameRequest,
  type Message,
  type Opponent,
  type SavedGameView,
} from 'draughts-js/generated/app.js';
import { showSaving } from '../shell/notices.tsx';
import { askToPersist } from '../shell/persistence.ts';
import { today } from '../shell/today.ts';
import { type Question, confirm } from '../widgets/dialog.tsx';
import { t, words } from '../words.ts';
import { Bot } from './bot.ts';
import { noteFinished } from './finished.ts';
import { STEPS, soundChange, stepped } from './moments.ts';
import { Timekeeper } from './timekeeper.ts';

/** The least time between the player's move and the bot's, so that the eye can follow. */
const BOT_PAUSE_MS = 450;

export interface PlayState extends AppView {
  game: SavedGameView;
  /** Why the last action was refused. */
  refusal?: Message;
}

/** Passes what the player does to the app, and holds the state that comes of it. */
export class Play {
  readonly app = new App(crypto.getRandomValues(new BigUint64Array(1))[0]);
  readonly bot = new Bot();
  readonly board = new Board(words, {
    onEnter: (squares) =>
      this.shown.value === undefined ? this.act((app) => app.enter(squares)) : this.step(Infinity),
    onCancel: () => this.act((app) => app.cancel()),
  });
  readonly state: Signal<PlayState>;
  /** The plies on the board, while the player looks back. */
  readonly shown = signal<number | undefined>(undefined);
  /** False while another screen has its place. */
  readonly isShown = signal(true);
  readonly timekeeper = new Timekeeper(this.app, {
    isHeld: () => !this.isShown.peek() || this.#botIsDone || this.#isTurning || this.bot.engineState.peek() !== 'ready',
    onFlag: () => this.#update(),
  });
  /** The turn that the bot is thinking about. */
  #botTurn: string | undefined;
  /** Whether the bot has its move, and only waits for the player's eye. */
  #botIsDone = false;
  /** The side that was last shown at the bottom. */
  #bottom: Color | undefined;
  /** Whether the board is turning to the next player, which is off the clock. */
  #isTurning = false;
  /** Withdraws an open question once it is about a game that has changed. */
  #question = new AbortController();
  /** Whether that is about a new game, which is still wanted if the old one ends meanwhile. */
  #isStarting = false;

  constructor() {
    // Before a link to a position can replace one.
    noteFinished(this.app.finishedGames(today()));
    this.state = signal(this.#current());
    this.bot.engineState.subscribe(() => untracked(() => this.timekeeper.tick()));
  }

  setShown(isShown: boolean): void {
    this.isShown.value = isShown;
    this.timekeeper.tick();
    if (isShown || this.app.clock()) this.#update();
  }

  /** Does something to the app, and shows what comes of it. */
  act(action: (app: App) => Message | undefined | void): Message | undefined {
    this.timekeeper.tick();
    const refusal = action(this.app) ?? undefined;
    this.#update(refusal);
    return refusal;
  }

  /** Shows the game as it is stored now, which another tab may have changed. */
  refresh(): void {
    if (this.app.refresh()) this.#question.abort();
    this.#update();
  }

  /** Starts a game, after asking if that would cost an unfinished one, and says whether it did. */
  async start(request: GameRequest): Promise<boolean> {
    let accepted;
    // The cost is looked up again after the answer: another tab may have raised it.
    for (let warning; (warning = this.app.warning(request)) && warning !== accepted; accepted = warning) {
      this.#update();
      if (!(await this.#ask(question(warning), true))) return false;
    }
    this.act((app) => app.start(request));
    return true;
  }

  step(step: number): void {
    this.shown.value = stepped(this.shown.value, step, this.state.value.game.moves.length);
    this.#draw();
  }

  onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    // Home and End are left to the page's scrolling.
    if (step && Number.isFinite(step)) this.step(step);
  }

  async resign(): Promise<void> {
    const { player, position, counts, begun } = this.#current().game;
    if (!begun) return this.#askAndDo(question('leave'), (app) => app.leave());
    const text = player
      ? t(counts ? 'resign-counted' : 'resign-uncounted')
      : t('resign-side', { color: position.turn });
    await this.#askAndDo({ title: t('resign-title'), text, yes: t('resign') }, (app) => app.resign());
  }

  agreeDraw(): Promise<void> {
    return this.#askAndDo(question('agree'), (app) => app.agreeDraw());
  }

  #ask(asked: Question, isStarting = false): Promise<boolean> {
    this.#isStarting = isStarting;
    this.#question = new AbortController();
    return confirm(asked, this.#question.signal);
  }

  /** Asks about the game in hand. The question is withdrawn if that ends meanwhile. */
  async #askAndDo(asked: Question, action: (app: App) => Message | undefined): Promise<void> {
    if (await this.#ask(asked)) this.act(action);
  }

  /** A mode that has no game gets one, so there is always a board. */
  #current(): PlayState {
    const view = this.app.view();
    if (view.game) return { ...view, game: view.game };
    this.app.start(view.mode === 'bot' ? { level: view.lastLevel } : {});
    return this.#current();
  }

  #update(refusal?: Message): void {
    void this.#letBotMove(this.#current().game.level);
    this.timekeeper.tick();
    const state = { ...this.#current(), refusal };
    const { bottom, outcome, begun, moves, player } = state.game;
    const { game: before, mode } = this.state.peek();
    if (outcome && !before.outcome && !this.#isStarting) this.#question.abort();
    if (moves.join() !== before.moves.join() || mode !== state.mode) this.shown.value = undefined;
    if (state.sounds && mode === state.mode && this.isShown.peek()) soundChange(before, state.game, player);
    this.state.value = state;
    noteFinished(this.app.finishedGames(today()));
    if (begun) void askToPersist();
    this.#draw();
    if (bottom !== this.#bottom) void this.#waitForTurn(bottom);
    showSaving(this.app, state.saving);
  }

  #draw(): void {
    const { game, refusal, squareNumbers } = this.state.peek();
    const { position, bottom, last, entry } = game;
    const shown = this.shown.peek();
    const past = shown === undefined ? undefined : this.app.past(shown);
    this.board.show({
      ...(past ?? { position, last, entry, named: namedBy(refusal) }),
      bottom,
      numbers: squareNumbers,
    });
  }

  /** Holds the clock until the board has come round. A tap cuts that short. */
  async #waitForTurn(bottom: Color): Promise<void> {
    this.#bottom = bottom;
    this.#isTurning = true;
    this.timekeeper.tick();
    await this.board.settled();
    if (bottom !== this.#bottom) return;
    this.#isTurning = false;
    this.timekeeper.tick();
  }

  async #letBotMove(level: Opponent | null): Promise<void> {
    const turn = this.app.botTurn();
    if (turn === this.#botTurn) return;
    this.#botTurn = turn;
    this.#botIsDone = false;
    this.bot.stop();
    if (turn === undefined) return;
    const pause = new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS));
    const reply = await this.bot.reply(level, turn, this.app.game());
    if (reply === undefined || turn !== this.#botTurn) return;
    this.#botIsDone = true;
    this.timekeeper.tick();
    await Promise.all([pause, this.board.settled()]);
    if (turn !== this.#botTurn) return;
    this.#botIsDone = false;
    this.#botTurn = undefined;
    // A refusal means that another tab got there first; its game is shown instead.
    if (this.app.playBot(turn, reply)) this.#question.abort();
    this.#update();
  }
}

function question(name: 'unfinished' | 'give-up' | 'leave' | 'agree'): Question {
  return { title: t(`${name}-title`), text: t(`${name}-text`), yes: t(`${name}-yes`) };
}
