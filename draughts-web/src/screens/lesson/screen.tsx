import { type Signal, signal } from '@preact/signals';
import { attemptScene, pauseAfterMove } from 'draughts-js/board/attempt.ts';
import { Board } from 'draughts-js/board/board.ts';
import { type DrillView, Lessons, type Message } from 'draughts-js/generated/coach.js';
import { showSaving } from '../../shell/notices.tsx';
import type { Opener, Place, Screen, Screens } from '../../shell/screens.tsx';
import { ignoreSecondTap } from '../../widgets/double-tap.ts';
import { words } from '../../words.ts';
import { bestLine } from '../best-line.ts';
import { LessonView } from './view.tsx';
import './lesson.css';

declare module '../../shell/screens.tsx' {
  interface Places {
    lesson: { id: string; task?: number };
  }
}

/** One lesson: its few lines, and its positions to play. */
export class LessonScreen implements Screen {
  readonly title: string;
  readonly view = (<LessonView screen={this} />);
  readonly board = new Board(words, {
    onEnter: (squares) => this.#enter(squares),
    onCancel: () => this.#change((lessons) => lessons.cancel()),
  });
  readonly lessons = Lessons.open();
  readonly id: string;
  readonly screens: Screens;
  readonly task: Signal<number>;
  readonly state: Signal<{ drill: DrillView; refusal?: Message }>;
  readonly hasEngineFailed = signal(false);
  /** Goes up whenever what is still to be shown is no longer wanted. */
  #round = 0;

  constructor({ id, task }: Place<'lesson'>, screens: Screens) {
    this.id = id;
    this.screens = screens;
    this.task = signal(this.lessons.begin(id, task));
    this.state = signal({ drill: this.lessons.view() });
    this.title = words.find(`lesson-${id}`) ?? id;
  }

  place(): Place {
    return { kind: 'lesson', id: this.id, task: this.task.value };
  }

  enter(left: AbortSignal): void {
    this.takeBack();
    left.addEventListener('abort', () => this.#round++);
  }

  begin(task: number): void {
    this.#change((lessons) => (this.task.value = lessons.begin(this.id, task)));
    if (this.board.element.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  /** It also asks the engine again, after a failure. */
  takeBack(): void {
    this.#change((lessons) => lessons.retry());
  }

  async showHint(): Promise<void> {
    const round = this.#round;
    const { right } = this.state.value.drill;
    const hint = right.length > 0 ? right : (await this.#search())?.first.route;
    if (!hint || round !== this.#round) return;
    this.lessons.cancel();
    this.#show(undefined, hint);
  }

  #change(action: (lessons: Lessons) => void): void {
    action(this.lessons);
    this.#show();
    void this.#answer();
  }

  #enter(squares: Uint8Array): Message | undefined {
    const { stage } = this.state.value.drill;
    if (stage === 'wrong') this.takeBack();
    if (stage !== 'solving') return undefined;
    const refusal = this.lessons.enter(squares);
    this.#show(refusal);
    if (this.state.value.drill.stage === 'wrong') ignoreSecondTap();
    void this.#answer();
    return refusal;
  }

  /** Plays Black's reply, or what a wrong move leads to. */
  async #answer(): Promise<void> {
    const round = ++this.#round;
    let pause = pauseAfterMove(this.board);
    this.hasEngineFailed.value = false;
    if (this.state.value.drill.needsAnswer) {
      const line = await this.#search();
      if (!line || round !== this.#round) return;
      const { score } = line;
      this.lessons.answer(line.moves, score.kind === 'win' ? score.winner : score.kind === 'draw' ? 'draw' : undefined);
      this.#show();
    }
    for (await pause; round === this.#round && this.lessons.advance(); await pause) {
      this.#show();
      pause = pauseAfterMove(this.board);
    }
  }

  async #search() {
    const line = await bestLine(this.screens.endings, this.lessons.game());
    this.hasEngineFailed.value = !line;
    return line;
  }

  #show(refusal?: Message, hint: number[] = []): void {
    const drill = { ...this.lessons.view(), hint };
    this.state.value = { drill, refusal };
    this.board.show(attemptScene(drill, refusal));
    showSaving(this.lessons, this.lessons.save());
  }
}

export default ((place, screens) => new LessonScreen(place, screens)) satisfies Opener<'lesson'>;
