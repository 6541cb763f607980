// The list of lessons, and the ways to practice and to exercises.

import { type Signal, signal } from '@preact/signals';
import { type LessonView, Lessons } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { downloadTables, once } from '../../modules.ts';
import { showSaving } from '../../shell/notices.tsx';
import type { Opener, Screens } from '../../shell/screens.tsx';
import { t, words } from '../../words.ts';
import './learn.css';

declare module '../../shell/screens.tsx' {
  interface Places {
    learn: object;
  }
}

/** The last lessons need the tables. Once fetched, they are stored for use offline. */
const storeTables = once(async () => void (await downloadTables()));

function LearnView({ list: { value: list }, screens }: { list: Signal<LessonView[]>; screens: Screens }): JSX.Element {
  const next = list.find(({ finished }) => finished.includes(false));
  const row = (lesson: LessonView) => {
    const done = lesson.finished.filter(Boolean).length;
    return (
      <li key={lesson.id}>
        <Button
          class={lesson === next ? 'button primary' : 'button'}
          onClick={() => screens.open({ kind: 'lesson', id: lesson.id })}
        >
          <span>
            {list.indexOf(lesson) + 1}. {words.find(`lesson-${lesson.id}`)}
          </span>{' '}
          <small>
            {done === lesson.finished.length && '✓ '}
            {done}/{lesson.finished.length}
          </small>
        </Button>
      </li>
    );
  };
  return (
    <div id="learn" class="sheet">
      <div class="actions">
        <Button onClick={() => screens.open({ kind: 'practice' })}>{t('practice')}</Button>
        <Button onClick={() => screens.open({ kind: 'exercises' })}>{t('exercises-own')}</Button>
      </div>
      <p class="aside">{t(next ? 'learn-about' : 'learn-done')}</p>
      <h2>{t('learn-rules')}</h2>
      <ol>{list.filter(({ isRule }) => isRule).map(row)}</ol>
      <h2>{t('learn-ideas')}</h2>
      <ol>{list.filter(({ isRule }) => !isRule).map(row)}</ol>
    </div>
  );
}

export default ((_, screens) => {
  const lessons = Lessons.open();
  const list = signal(lessons.list());
  storeTables().catch(() => undefined);
  return {
    title: t('menu-learn'),
    view: <LearnView list={list} screens={screens} />,
    scrolls: true,
    enter() {
      showSaving(lessons, lessons.save());
      list.value = lessons.list();
    },
  };
}) satisfies Opener<'learn'>;
