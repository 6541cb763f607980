// A pupil solves a coach's set.

import { type HomeworkView, Puzzles, type Success } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import type { Opener, Screen } from '../../shell/screens.tsx';
import { confirm, openDialog } from '../../widgets/dialog.tsx';
import { Name, Token, manOf } from '../../widgets/token.tsx';
import { explained, t, words } from '../../words.ts';
import { BoardLayout } from '../board-layout.tsx';
import { Solver, SolverPanel } from '../solver.tsx';

declare module '../../shell/screens.tsx' {
  interface Places {
    homework: { link: string };
  }
}

const SIGNS: Record<Success, string> = { flawless: '✓', hinted: '(✓)', missed: '✗', shown: '✗' };

const tally = ({ results }: HomeworkView) => ({
  solved: results.filter((result) => result === 'flawless').length,
  total: results.length,
});

function HomeworkBoard({ solver }: { solver: Solver }): JSX.Element {
  const { puzzle } = solver.state.value;
  const homework = solver.puzzles.homework();
  const { at, title, results } = homework;
  const isDone = results.every((result) => result !== null);
  const strip = (
    <div class="scoreboard">
      <p class="side">
        <Token piece={manOf(puzzle.solver)} />
        <Name name={t('homework-number', { number: at + 1, total: results.length })} about={title} />
      </p>
    </div>
  );
  const task = t('exercise-task', { color: puzzle.solver, theme: puzzle.theme });
  const startAgain = async () => {
    const question = { title: t('homework-again-title'), text: t('homework-again-text'), yes: t('start-again') };
    if (await confirm(question)) solver.restart((puzzles) => puzzles.startAgain());
  };
  return (
    <BoardLayout id="homework" strip={strip} board={solver.board}>
      <SolverPanel
        solver={solver}
        task={task}
        solved={isDone ? t('homework-tally', tally(homework)) : puzzle.moves.join(' ')}
      >
        <Button
          class={puzzle.stage === 'solved' ? 'button primary' : 'button'}
          onClick={() => (isDone ? showResult(homework) : solver.restart((puzzles) => puzzles.nextPuzzle()))}
        >
          {t(isDone ? 'homework-result' : puzzle.stage === 'solved' ? 'lesson-next' : 'puzzle-skip')}
        </Button>
      </SolverPanel>
      <div class="steps" role="group" aria-label={t('exercises')}>
        {results.map((result, place) => (
          <Button
            class={`button ${result ?? ''}`}
            aria-pressed={place === at}
            title={result ? t('puzzle-success', { success: result }) : undefined}
            onClick={() => solver.restart((puzzles) => puzzles.goTo(place))}
          >
            {place + 1} {result && SIGNS[result]}
          </Button>
        ))}
      </div>
      <div class="actions">
        {!isDone && <Button onClick={() => showResult(homework)}>{t('homework-result')}</Button>}
        <Button onClick={startAgain}>{t('start-again')}</Button>
      </div>
    </BoardLayout>
  );
}

/** What the pupil shows to the coach. */
function showResult(homework: HomeworkView): Promise<boolean> {
  const numbers = (success: Success | null) =>
    homework.results.flatMap((result, at) => (result === success ? [at + 1] : [])).join(', ');
  const rows = (['flawless', 'hinted', 'missed', 'shown', null] as const).filter(numbers);
  const content = (
    <>
      <p>
        <b>{t('homework-tally', tally(homework))}</b> {new Date().toLocaleDateString(words.language)}
      </p>
      {rows.map((success) => (
        <p>{t('homework-row', { success: success ?? 'open', numbers: numbers(success) })}</p>
      ))}
    </>
  );
  return openDialog(homework.name || t('homework-result'), content);
}

export default (({ link }, screens): Screen => {
  let solver: Solver;
  try {
    solver = new Solver(new Puzzles(link), screens);
  } catch (error) {
    const cause = explained(error);
    return {
      title: t('exercises'),
      view: (
        <p class="remark problem" role="alert">
          {cause}
        </p>
      ),
    };
  }
  return {
    title: solver.puzzles.homework().name || t('exercises'),
    view: <HomeworkBoard solver={solver} />,
    enter: (left) => solver.enter(left),
  };
}) satisfies Opener<'homework'>;
