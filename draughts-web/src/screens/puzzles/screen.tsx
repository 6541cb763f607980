import { useSignal } from '@preact/signals';
import { Puzzles, type Theme } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { addressOf } from '../../shell/history.ts';
import { showNotice } from '../../shell/notices.tsx';
import type { Opener } from '../../shell/screens.tsx';
import { type Option, Segments, Select } from '../../widgets/fields.tsx';
import { Name, Token, manOf } from '../../widgets/token.tsx';
import { t } from '../../words.ts';
import { BoardLayout } from '../board-layout.tsx';
import { copyLink } from '../copy-link.tsx';
import { Solver, SolverPanel } from '../solver.tsx';
import './puzzles.css';

declare module '../../shell/screens.tsx' {
  interface Places {
    /** With the id that a link has named. */
    puzzles: { id?: string };
  }
}

const GRADES = [1, 2, 3, 4, 5];

function taskOf(theme: Theme): string {
  if (theme === 'capture' || theme === 'defence') return t(`task-${theme}`);
  return t(theme === 'rescue' ? 'puzzle-save' : 'puzzle-win');
}

/** One puzzle after another, at the player's level. */
function PuzzlesView({ solver }: { solver: Solver }): JSX.Element {
  const { puzzle } = solver.state.value;
  const { id, stage, theme } = puzzle;
  const course = solver.puzzles.course();
  const copied = useSignal('');
  const share = async () => (await copyLink(new URL(`?puzzle=${id}`, addressOf()).href)) && (copied.value = id);
  const grades = GRADES.map((grade) => ({ value: grade, name: t('puzzle-grade', { grade }), content: grade }));
  const themes = ['', ...course.themes].map((each): Option => [each, t('puzzle-theme-name', { theme: each })]);
  const strip = (
    <div class="scoreboard">
      <p class="side">
        <Token piece={manOf(puzzle.solver)} />
        <Name name={t('color', { color: puzzle.solver })} about={t('puzzle-grade', puzzle)} />
      </p>
      <p class="side tally">
        <Name name={`${course.solved} / ${course.total}`} about={t('puzzle-tally')} />
      </p>
    </div>
  );
  return (
    <BoardLayout id="puzzles" data-puzzle={id} strip={strip} board={solver.board}>
      <SolverPanel solver={solver} task={taskOf(theme)} solved={`${puzzle.moves.join(' ')}. ${t(`theme-${theme}`)}`}>
        <Button
          class={stage === 'solved' ? 'button primary' : 'button'}
          onClick={() => solver.restart((puzzles) => puzzles.nextPuzzle())}
        >
          {t(stage === 'solved' ? 'puzzle-next' : 'puzzle-skip')}
        </Button>
      </SolverPanel>
      <div class="level">
        <h2>{t('puzzle-level')}</h2>
        <Segments
          label={t('puzzle-level')}
          options={grades}
          value={course.grade}
          onChange={(grade) => solver.restart((puzzles) => puzzles.setGrade(grade))}
        />
      </div>
      <p class="aside">{t('puzzle-level-about')}</p>
      <div class="theme">
        <Select
          name={t('puzzle-theme')}
          options={themes}
          value={course.theme ?? ''}
          onChange={(name) => solver.restart((puzzles) => puzzles.setTheme(name))}
        />
        <Button onClick={share}>{t(copied.value === id ? 'link-copied' : 'copy-link')}</Button>
      </div>
    </BoardLayout>
  );
}

/** It stays as it was left. */
let opened: Solver | undefined;

export default (({ id }, screens) => {
  const solver = (opened ??= new Solver(new Puzzles(), screens));
  if (id !== undefined && !solver.puzzles.goToId(id)) showNotice(t('puzzle-unknown'));
  return {
    title: t('menu-puzzles'),
    view: <PuzzlesView solver={solver} />,
    enter: (left) => solver.enter(left),
    place: () => ({ kind: 'puzzles' }),
  };
}) satisfies Opener<'puzzles'>;
