// A <dama-board> that is played on.

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { pauseAfterMove } from '../board/attempt.ts';
import { Board, type Scene, namedBy } from '../board/board.ts';
import { gameDetail, gameHeadline } from '../board/prompt.ts';
import type { Bot } from '../bots.ts';
import { Game } from '../game.ts';
import type { Color, GameView, Message } from '../generated/rules.js';
import type { Move } from '../move.ts';
import { RawEntry } from '../rules-module.ts';
import { Frame } from '../views/boards.tsx';
import { Button } from '../views/buttons.tsx';
import type { Words } from '../words.ts';

interface Settings {
  words: Words;
  fen: string;
  /** Its arrows and marks show until the first move. */
  scene: Scene;
  bot: { color: Color; bot: Bot } | undefined;
  signal: AbortSignal;
  onMove: (detail: { move: Move; fen: string }) => void;
}

export class Playing {
  readonly settings: Settings;
  readonly board: Board;
  readonly state = signal<{ view: GameView; refusal?: Message } | undefined>(undefined);
  game: Game;
  #entry: RawEntry;

  constructor(settings: Settings) {
    this.settings = settings;
    this.board = new Board(settings.words, {
      onEnter: (squares) => this.#enter(squares),
      onCancel: () => {
        this.#entry.cancel();
        this.#show();
      },
    });
    this.game = new Game(settings.fen);
    this.#entry = new RawEntry(this.game.toBytes());
    this.#beginTurn();
  }

  get isBotToMove(): boolean {
    return this.game.turn === this.settings.bot?.color && !this.game.isOver();
  }

  restart(): void {
    this.game = new Game(this.settings.fen);
    this.#beginTurn();
  }

  #enter(squares: Uint8Array): Message | undefined {
    if (this.isBotToMove) return undefined;
    const { completed, refusal } = this.#entry.enter(squares);
    if (completed) this.#play(completed.text);
    else this.#show(refusal ?? undefined);
    return refusal ?? undefined;
  }

  #play(given: Move | string): void {
    const move = this.game.play(given);
    this.#beginTurn();
    this.settings.onMove({ move, fen: this.game.fen() });
  }

  #beginTurn(): void {
    this.#entry.free();
    this.#entry = new RawEntry(this.game.toBytes());
    this.#show();
    if (this.isBotToMove) void this.#letBotMove();
  }

  async #letBotMove(): Promise<void> {
    const { game } = this;
    await pauseAfterMove(this.board);
    const move = game === this.game && !this.settings.signal.aborted && this.settings.bot?.bot.choose(game);
    if (move) this.#play(move);
  }

  #show(refusal?: Message): void {
    const { scene } = this.settings;
    const view = { ...this.#entry.view(), ...(this.isBotToMove && { entry: null }) };
    const { position, last, entry } = view;
    const start = last ? undefined : scene;
    const named = refusal ? namedBy(refusal) : start?.named;
    this.board.show({ ...scene, position, last, entry, named, arrows: start?.arrows });
    this.state.value = { view, refusal };
  }
}

export function PlayingView({ playing }: { playing: Playing }): JSX.Element | null {
  if (!playing.state.value) return null;
  const { view, refusal } = playing.state.value;
  const { words } = playing.settings;
  return (
    <>
      <Frame board={playing.board} />
      <div class={refusal ? 'card prompt wrong' : 'card prompt'} role="status" aria-atomic="false">
        <p class="unseen">{view.last && words.spoken(view.last)}</p>
        <p class="headline">{playing.isBotToMove ? words.say('bot-thinks') : gameHeadline(words, view)}</p>
        <p>{refusal ? words.explain(refusal) : gameDetail(words, view)}</p>
      </div>
      <div class="actions">
        <Button enabled={view.last !== null} onClick={() => playing.restart()}>
          {words.say('start-again')}
        </Button>
      </div>
    </>
  );
}
