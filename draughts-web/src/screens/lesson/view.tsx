import { Button } from 'draughts-js/views/buttons.tsx';
import { useFocusKeeper } from 'draughts-js/views/focus.ts';
import type { JSX } from 'preact';
import { ignoreSecondTap } from '../../widgets/double-tap.ts';
import { t, words } from '../../words.ts';
import { BoardLayout } from '../board-layout.tsx';
import type { LessonScreen } from './screen.tsx';

/** A headline for the learner, and a line under it. */
function prompt(screen: LessonScreen): [string, string] {
  const { drill, refusal } = screen.state.value;
  const { stage, goal, wrongMove, outcome, entry, hint, last, quietPlies, quietLimit } = drill;
  const task = words.find(`lesson-${screen.id}-${screen.task.value + 1}`) ?? '';
  const ending = outcome ? words.reason(outcome, quietPlies) : '';
  if (stage === 'solved') return [t('lesson-right'), ending];
  if (wrongMove) {
    const cause = goal === 'play' ? words.find(`lesson-${screen.id}-wrong`) : t(`lesson-missed-${goal}`);
    return [t('puzzle-wrong', { move: wrongMove }), cause ?? t('lesson-not-asked', { task })];
  }
  if (screen.hasEngineFailed.value) return [task, t('engine-failed')];
  if (refusal) return [task, words.explain(refusal)];
  if (entry && entry.route.length > 1) return [task, t('next-landing')];
  if (hint.length > 0) return [task, t('puzzle-hint-move', { route: words.route(hint) })];
  const count = screen.id === 'draw' ? t('quiet-plies', { plies: quietPlies, limit: quietLimit ?? 0 }) : '';
  const answer = last?.color === 'black' ? t('puzzle-answered', { color: last.color, move: last.text }) : '';
  return [task, `${answer} ${count}`];
}

export function LessonView({ screen }: { screen: LessonScreen }): JSX.Element {
  const { drill, refusal } = screen.state.value;
  const { stage } = drill;
  const task = screen.task.value;
  const list = screen.lessons.list();
  const at = list.findIndex(({ id }) => id === screen.id);
  const { finished } = list[at];
  const later = list.at(at + 1);
  const actions = useFocusKeeper<HTMLDivElement>(() => screen.board.focus());
  const [headline, detail] = prompt(screen);
  const onward = () => {
    if (task + 1 < finished.length) return [t('lesson-next'), () => screen.begin(task + 1)] as const;
    if (later)
      return [t('lesson-next-lesson'), () => screen.screens.replace({ kind: 'lesson', id: later.id })] as const;
    return [t('practice'), () => screen.screens.replace({ kind: 'practice' })] as const;
  };
  const [label, goOn] = onward();
  const mustRetry = stage === 'wrong' || (stage === 'replying' && screen.hasEngineFailed.value);
  return (
    <BoardLayout
      id="lesson"
      strip={<p class="teaching">{words.find(`lesson-${screen.id}-text`)}</p>}
      board={screen.board}
    >
      <div class={`card prompt ${refusal ? 'wrong' : stage}`} role="status">
        <p class="headline">{headline}</p>
        <p class="detail">{detail}</p>
      </div>
      <div class="actions" ref={actions} onClick={ignoreSecondTap}>
        {stage === 'solved' && (
          <Button class="button primary" onClick={goOn}>
            {label}
          </Button>
        )}
        {mustRetry && (
          <Button class="button primary" onClick={() => screen.takeBack()}>
            {t('try-again')}
          </Button>
        )}
        {stage !== 'solved' && !mustRetry && (
          <Button enabled={stage === 'solving'} onClick={() => screen.showHint()}>
            {t('puzzle-hint')}
          </Button>
        )}
        <Button enabled={drill.last !== null} onClick={() => screen.begin(task)}>
          {t('start-again')}
        </Button>
      </div>
      <div class="steps" role="group" aria-label={t('lesson-tasks')}>
        {finished.map((isFinished, place) => (
          <Button
            class={isFinished ? 'button flawless' : 'button'}
            aria-pressed={place === task}
            onClick={() => screen.begin(place)}
          >
            {place + 1} {isFinished && '✓'}
          </Button>
        ))}
      </div>
    </BoardLayout>
  );
}
