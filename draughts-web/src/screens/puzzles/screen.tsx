import { signal } from '@preact/signals';
import { attemptPrompt, attemptScene, pauseAfterMove } from 'draughts-js/board/attempt.ts';
import { Board } from 'draughts-js/board/board.ts';
import { type Message, type PuzzleView, Puzzles } from 'draughts-js/generated/coach.js';
import type { RefutationView } from 'draughts-js/generated/engine.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import { useFocusKeeper } from 'draughts-js/views/focus.ts';
import type { JSX } from 'preact';
import { showSaving } from '../../shell/notices.tsx';
import type { Opener, Screen, Screens } from '../../shell/screens.tsx';
import { ignoreSecondTap } from '../../widgets/double-tap.ts';
import { Segments } from '../../widgets/fields.tsx';
import { Name, Token, manOf } from '../../widgets/token.tsx';
import { t, words } from '../../words.ts';
import { BoardLayout } from '../board-layout.tsx';
import { scoreInWords } from '../score.tsx';
import './puzzles.css';

declare module '../../shell/screens.tsx' {
  interface Places {
    puzzles: object;
  }
}

const GRADES = [1, 2, 3, 4, 5];

/** One puzzle after another, at the player's level. */
class PuzzleScreen implements Screen {
  readonly title = t('menu-puzzles');
  readonly view = (<PuzzlesView screen={this} />);
  readonly board = new Board(words, {
    onEnter: (squares) => this.#enter(squares),
    onCancel: () => this.change((puzzles) => puzzles.cancel()),
  });
  readonly #puzzles = new Puzzles();
  readonly state = signal<{ puzzle: PuzzleView; refusal?: Message }>({ puzzle: this.#puzzles.view() });
  /** That of the wrong move, once the engine has one. */
  readonly refutation = signal<RefutationView | 'failed' | undefined>(undefined);
  readonly screens: Screens;
  /** Goes up whenever the moves that are still to be shown are no longer wanted. */
  #round = 0;

  constructor(screens: Screens) {
    this.screens = screens;
  }

  enter(left: AbortSignal): void {
    // This also takes up progress from a restored backup, or from another tab.
    this.#puzzles.save();
    this.takeBack();
    left.addEventListener('abort', () => this.#round++);
  }

  change(action: (puzzles: Puzzles) => void): void {
    action(this.#puzzles);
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
    const refusal = this.#puzzles.enter(squares);
    if (this.#show(refusal).stage === 'wrong') ignoreSecondTap();
    if (!refusal) void this.#answer();
    return refusal;
  }

  /** Plays the reply to a right move, or the refutation of a wrong one. */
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
    for (await pause; round === this.#round && this.#puzzles.advance(); await pause) {
      this.#show();
      pause = pauseAfterMove(this.board);
    }
  }

  async #refute(): Promise<RefutationView | 'failed'> {
    const wrongTry = this.#puzzles.wrongTry();
    try {
      return await this.screens.engine.run(this.#puzzles.game(), (jobs) => jobs.refute(wrongTry));
    } catch (error) {
      console.warn('The move cannot be refuted:', error);
      return 'failed';
    }
  }

  #show(refusal?: Message): PuzzleView {
    const puzzle = this.#puzzles.view();
    this.state.value = { puzzle, refusal };
    this.board.show(attemptScene(puzzle, refusal));
    showSaving(this.#puzzles, puzzle.saving);
    return puzzle;
  }
}

function refuted(refutation: PuzzleScreen['refutation']['value']): string {
  if (!refutation) return t('puzzle-refuting');
  if (refutation === 'failed') return t('engine-failed');
  const { moves, score } = refutation;
  const outlook = `${score ? scoreInWords(score) : t('puzzle-not-enough')}.`;
  return moves.length > 0 ? `${t('puzzle-met-by', { line: moves.join(' ') })} ${outlook}` : outlook;
}

function PuzzlesView({ screen }: { screen: PuzzleScreen }): JSX.Element {
  const { puzzle, refusal } = screen.state.value;
  const { id, stage, solver, theme, hint } = puzzle;
  const actions = useFocusKeeper<HTMLDivElement>(() => screen.board.focus());
  const task = t(theme === 'rescue' ? 'puzzle-save' : 'puzzle-win');
  const [headline, detail] = attemptPrompt(words, puzzle, refusal, {
    task,
    wrong: refuted(screen.refutation.value),
    solved: t(`theme-${theme}`),
  });
  const grades = GRADES.map((grade) => ({ value: grade, name: t('puzzle-grade', { grade }), content: grade }));
  const strip = (
    <div class="scoreboard">
      <p class="side">
        <Token piece={manOf(solver)} />
        <Name name={t('color', { color: solver })} about={t('puzzle-grade', puzzle)} />
      </p>
      <p class="side tally">
        <Name name={`${puzzle.solved} / ${puzzle.total}`} about={t('puzzle-tally')} />
      </p>
    </div>
  );
  return (
    <BoardLayout id="puzzles" data-puzzle={id} strip={strip} board={screen.board}>
      <div class={`card prompt ${refusal ? 'wrong' : stage}`} role="status">
        <p class="headline">{headline}</p>
        <p class="detail">{detail}</p>
      </div>
      <div class="actions" ref={actions} onClick={ignoreSecondTap}>
        {(stage === 'solving' || stage === 'replying') && (
          <Button
            enabled={stage === 'solving' && hint.length < 2}
            onClick={() => screen.change((puzzles) => puzzles.askHint())}
          >
            {t('puzzle-hint')}
          </Button>
        )}
        {stage === 'wrong' && (
          <Button class="button primary" onClick={() => screen.takeBack()}>
            {t('try-again')}
          </Button>
        )}
        {stage === 'solved' && (
          <Button onClick={() => screen.screens.open({ kind: 'study', link: puzzle.start, bottom: solver })}>
            {t('analyse')}
          </Button>
        )}
        <Button
          class={stage === 'solved' ? 'button primary' : 'button'}
          onClick={() => screen.restart((puzzles) => puzzles.nextPuzzle())}
        >
          {t(stage === 'solved' ? 'puzzle-next' : 'puzzle-skip')}
        </Button>
      </div>
      <div class="level">
        <h2>{t('puzzle-level')}</h2>
        <Segments
          label={t('puzzle-level')}
          options={grades}
          value={puzzle.ownGrade}
          onChange={(grade) => screen.restart((puzzles) => puzzles.setGrade(grade))}
        />
      </div>
      <p class="aside">{t('puzzle-level-about')}</p>
    </BoardLayout>
  );
}

/** It stays as it was left. */
let opened: PuzzleScreen | undefined;

export default ((_, screens) => (opened ??= new PuzzleScreen(screens))) satisfies Opener<'puzzles'>;
