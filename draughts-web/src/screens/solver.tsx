// What the built-in puzzles and a coach's set share: the board, the replies, and the refutations.

import { type Signal, signal } from '@preact/signals';
import { attemptPrompt, attemptScene, pauseAfterMove } from 'draughts-js/board/attempt.ts';
import { Board } from 'draughts-js/board/board.ts';
import type { Message, PuzzleView, Puzzles } from 'draughts-js/generated/coach.js';
import type { RefutationView } from 'draughts-js/generated/engine.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import { useFocusKeeper } from 'draughts-js/views/focus.ts';
import type { ComponentChildren, JSX } from 'preact';
import { showSaving } from '../shell/notices.tsx';
import type { Screens } from '../shell/screens.tsx';
import { ignoreSecondTap } from '../widgets/double-tap.ts';
import { t, words } from '../words.ts';
import { scoreInWords } from './score.tsx';

export class Solver {
  readonly board = new Board(words, {
    onEnter: (squares) => this.#enter(squares),
    onCancel: () => this.change((puzzles) => puzzles.cancel()),
  });
  readonly puzzles: Puzzles;
  readonly screens: Screens;
  readonly state: Signal<{ puzzle: PuzzleView; refusal?: Message }>;
  /** That of the wrong move, once the engine has one. */
  readonly refutation = signal<RefutationView | 'failed' | undefined>(undefined);
  /** Goes up whenever the moves that are still to be shown are no longer wanted. */
  #round = 0;

  constructor(puzzles: Puzzles, screens: Screens) {
    this.puzzles = puzzles;
    this.screens = screens;
    this.state = signal({ puzzle: puzzles.view() });
  }

  enter(left: AbortSignal): void {
    // This also takes up progress from a restored backup, or from another tab.
    this.puzzles.save();
    this.takeBack();
    left.addEventListener('abort', () => this.#round++);
  }

  change(action: (puzzles: Puzzles) => void): void {
    action(this.puzzles);
    this.#show();
  }

  /** @param action one that leaves the moves on the board behind */
  restart(action: (puzzles: Puzzles) => void): void {
    this.refutation.value = undefined;
    this.change(action);
    void this.#answer();
  }

  takeBack(): void {
    this.restart((puzzles) => puzzles.retry());
  }

  #enter(squares: Uint8Array): Message | undefined {
    const { stage } = this.state.value.puzzle;
    if (stage === 'wrong') this.takeBack();
    if (stage !== 'solving') return undefined;
    const refusal = this.puzzles.enter(squares);
    if (this.#show(refusal).stage === 'wrong') ignoreSecondTap();
    if (!refusal) void this.#answer();
    return refusal;
  }

  /** Plays the reply to a right move, the refutation of a wrong one, or a solution that is shown. */
  async #answer(): Promise<void> {
    const round = ++this.#round;
    let pause = pauseAfterMove(this.board);
    if (this.state.value.puzzle.stage === 'wrong') {
      const found = await this.#refute();
      if (round !== this.#round) return;
      this.refutation.value = found;
      if (found !== 'failed')
        this.change((puzzles) => (found.accepted ? puzzles.accept() : puzzles.refute(found.line)));
    }
    for (await pause; round === this.#round && this.puzzles.advance(); await pause) {
      this.#show();
      pause = pauseAfterMove(this.board);
    }
  }

  async #refute(): Promise<RefutationView | 'failed'> {
    const wrongTry = this.puzzles.wrongTry();
    try {
      return await this.screens.engine.run(this.puzzles.game(), (jobs) => jobs.refute(wrongTry));
    } catch (error) {
      console.warn('The move cannot be refuted:', error);
      return 'failed';
    }
  }

  #show(refusal?: Message): PuzzleView {
    const puzzle = this.puzzles.view();
    this.state.value = { puzzle, refusal };
    this.board.show(attemptScene(puzzle, refusal));
    showSaving(this.puzzles, this.puzzles.isSaving());
    return puzzle;
  }
}

function refuted(refutation: Solver['refutation']['value']): string {
  if (!refutation) return t('puzzle-refuting');
  if (refutation === 'failed') return t('engine-failed');
  const { moves, score, plain } = refutation;
  const outlook = `${score ? scoreInWords(score) : t('puzzle-not-enough')}.`;
  const answer = moves.length > 0 && t('puzzle-met-by', { line: moves.join(' ') });
  return [answer, !plain && t('puzzle-chance-gone'), outlook].filter(Boolean).join(' ');
}

interface Props {
  solver: Solver;
  task: string;
  /** What is said once it is solved. */
  solved: string;
  /** The button that goes on. */
  children: ComponentChildren;
}

/** What is said to the solver, and the buttons for the attempt. */
export function SolverPanel({ solver, task, solved, children }: Props): JSX.Element {
  const { puzzle, refusal } = solver.state.value;
  const { stage, hint } = puzzle;
  const actions = useFocusKeeper<HTMLDivElement>(() => solver.board.focus());
  const wrong = refuted(solver.refutation.value);
  const [headline, detail] = attemptPrompt(words, puzzle, refusal, { task, wrong, solved });
  const analyse = () =>
    solver.screens.open({
      kind: 'study',
      source: solver.puzzles.pdn(),
      path: [],
      bottom: puzzle.solver,
      tab: 'engine',
    });
  return (
    <>
      <div class={`card prompt ${refusal ? 'wrong' : stage}`} role="status">
        <p class="headline">{headline}</p>
        <p class="detail">{detail}</p>
      </div>
      <div class="actions" ref={actions} onClick={ignoreSecondTap}>
        {(stage === 'solving' || stage === 'replying') && (
          <Button
            enabled={stage === 'solving' && hint.length < 2}
            onClick={() => solver.change((puzzles) => puzzles.askHint())}
          >
            {t('puzzle-hint')}
          </Button>
        )}
        {stage === 'wrong' && (
          <Button class="button primary" onClick={() => solver.takeBack()}>
            {t('try-again')}
          </Button>
        )}
        {stage === 'solved' && <Button onClick={analyse}>{t('analyse')}</Button>}
        {stage !== 'solved' && (
          <Button enabled={stage !== 'replying'} onClick={() => solver.restart((puzzles) => puzzles.reveal())}>
            {t('puzzle-solution')}
          </Button>
        )}
        {children}
      </div>
    </>
  );
}
