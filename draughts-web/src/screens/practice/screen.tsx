import { signal } from '@preact/signals';
import { pauseAfterMove } from 'draughts-js/board/attempt.ts';
import { Board, namedBy } from 'draughts-js/board/board.ts';
import type { Arrow } from 'draughts-js/board/pictures.ts';
import { type Message, Practice, type PracticeView } from 'draughts-js/generated/coach.js';
import { Bot } from '../../play/bot.ts';
import { showNotice, showSaving } from '../../shell/notices.tsx';
import type { Opener, Screen, Screens } from '../../shell/screens.tsx';
import { t, words } from '../../words.ts';
import { bestLine } from '../best-line.ts';
import { PracticeBoard } from './view.tsx';

declare module '../../shell/screens.tsx' {
  interface Places {
    practice: object;
  }
}

/** A game that does not count, with takebacks, hints and warnings. */
export class PracticeScreen implements Screen {
  readonly title = t('practice');
  readonly view = (<PracticeBoard screen={this} />);
  readonly board = new Board(words, {
    onEnter: (squares) => this.change((practice) => practice.enter(squares)),
    onCancel: () => this.change((practice) => practice.cancel()),
  });
  readonly practice = Practice.open();
  readonly state = signal<{ game: PracticeView; refusal?: Message; hint?: number[] }>({ game: this.practice.view() });
  readonly bot = new Bot();
  readonly screens: Screens;
  /** The turn that the bot is thinking about. */
  #turn: string | null = null;

  constructor(screens: Screens) {
    this.screens = screens;
  }

  enter(left: AbortSignal): void {
    this.change((practice) => void practice.save());
    left.addEventListener('abort', () => this.#think(null));
  }

  change(action: (practice: Practice) => Message | undefined | void): Message | undefined {
    const refusal = action(this.practice) ?? undefined;
    this.#think(this.#show(refusal).turn);
    return refusal;
  }

  async showHint(): Promise<void> {
    const asked = this.state.value;
    const line = await bestLine(this.screens.engine, this.practice.game());
    if (asked !== this.state.value || this.screens.shown.value.screen !== this) return;
    if (!line) return showNotice(t('engine-failed'));
    this.practice.cancel();
    this.#show(undefined, line.first.route);
  }

  #think(turn: string | null): void {
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.bot.stop();
    if (turn === null) return;
    const reply = this.bot.reply(this.state.value.game.level, turn, this.practice.game());
    void Promise.all([reply, pauseAfterMove(this.board)]).then(([move]) => {
      if (move !== undefined && turn === this.#turn) this.change((practice) => practice.playBot(turn, move));
    });
  }

  #show(refusal?: Message, hint?: number[]): PracticeView {
    showSaving(this.practice, this.practice.save());
    const game = this.practice.view();
    const { position, player, last, entry, risk } = game;
    const arrows: Arrow[] = hint ? [{ route: hint }] : [];
    if (risk) arrows.push({ route: risk[0].route }, { route: risk[1].route, kind: 'played' });
    this.state.value = { game, refusal, hint };
    this.board.show({ position, bottom: player, numbers: true, last, entry, named: namedBy(refusal), arrows });
    return game;
  }
}

/** It stays as it was left. */
let opened: PracticeScreen | undefined;

export default ((_, screens) => (opened ??= new PracticeScreen(screens))) satisfies Opener<'practice'>;
