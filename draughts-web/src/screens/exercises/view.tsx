import { signal } from '@preact/signals';
import type { ExerciseView } from 'draughts-js/generated/coach.js';
import { Diagram } from 'draughts-js/views/boards.tsx';
import { Button, IconButton } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { offer, offerPdn } from '../../shell/download.ts';
import { addressOf } from '../../shell/history.ts';
import { Answers, confirm, openDialog } from '../../widgets/dialog.tsx';
import { Field, Segments } from '../../widgets/fields.tsx';
import { t, words } from '../../words.ts';
import { copyLink } from '../copy-link.tsx';
import type { ExercisesScreen } from './screen.tsx';

type Props = { screen: ExercisesScreen };

export function ExercisesView({ screen }: Props): JSX.Element {
  const { name, exercises } = screen.state.value;
  const waiting = screen.waiting.value.length;
  const choose = (use: 'add' | 'solve') => {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => input.files?.[0] && screen.openFile(input.files[0], use);
    input.click();
  };
  return (
    <div id="exercises" class="sheet">
      <p class="aside">{t('exercises-about')}</p>
      <div class="actions">
        <Button onClick={() => screen.screens.open({ kind: 'study' })}>{t('exercises-from-board')}</Button>
        <Button onClick={() => paste(screen)}>{t('exercises-paste')}</Button>
        <Button onClick={() => choose('add')}>{t('exercises-from-file')}</Button>
        <Button onClick={() => choose('solve')}>{t('exercises-solve-file')}</Button>
      </div>
      <div class="remarks" role="status">
        {screen.remarks.value.map((remark) => (
          <p>{remark}</p>
        ))}
        {waiting > 0 && (
          <p>
            {t('exercises-searching', { count: waiting })}{' '}
            <Button class="link" onClick={() => (screen.waiting.value = [])}>
              {t('cancel')}
            </Button>
          </p>
        )}
      </div>
      {exercises.length > 0 && (
        <>
          <Field name={t('exercises-name')}>
            <input
              type="text"
              maxLength={100}
              defaultValue={name}
              key={name}
              onChange={({ currentTarget }) => screen.change((set) => set.rename(currentTarget.value))}
            />
          </Field>
          <Sharing screen={screen} />
          <ol>
            {exercises.map((exercise, at) => (
              <Row key={exercise.key} screen={screen} exercise={exercise} number={at + 1} />
            ))}
          </ol>
        </>
      )}
    </div>
  );
}

function Sharing({ screen }: Props): JSX.Element {
  const { set } = screen;
  const fileName = () => screen.state.value.name || t('exercises');
  /** Why the set may not go to pupils, if any of its solutions fails. */
  const refusal = () => {
    const numbers = screen.state.value.exercises.flatMap(({ key }, at) =>
      screen.checks.value[key]?.kind === 'refuted' ? at + 1 : [],
    );
    return numbers.length > 0 ? t('exercises-refuted', { numbers: numbers.join(', ') }) : undefined;
  };
  const share = async () => {
    const refused = refusal();
    if (refused) screen.remarks.value = [refused];
    else if (await copyLink(new URL(`#exercises=${set.link()}`, addressOf()).href))
      screen.remarks.value = [t('link-copied')];
  };
  const print = async () => {
    const size = signal(6);
    const sizes = [6, 12].map((count) => ({ value: count, name: t('worksheet-size', { count }) }));
    const Form = () => (
      <>
        <Segments
          label={t('worksheet')}
          options={sizes}
          value={size.value}
          onChange={(count) => (size.value = count)}
        />
        <p class="aside">{t('worksheet-about')}</p>
        {refusal() ? <p class="problem">{refusal()}</p> : <Answers yes={t('worksheet-save')} />}
      </>
    );
    if (await openDialog(t('worksheet'), <Form />))
      offer(set.worksheet(size.value === 12, words.language), `${fileName()}.html`, 'text/html');
  };
  const clear = async () => {
    const question = { title: t('exercises-clear-title'), text: t('exercises-clear-text'), yes: t('exercises-clear') };
    if (!(await confirm(question))) return;
    screen.remarks.value = [];
    screen.change(() => set.clear());
  };
  return (
    <div class="actions">
      <Button class="button primary" onClick={share}>
        {t('copy-link')}
      </Button>
      <Button onClick={() => offerPdn(set.pdn(), fileName())}>{t('save-pdn')}</Button>
      <Button onClick={print}>{t('worksheet')}</Button>
      <Button onClick={() => screen.screens.open({ kind: 'homework', link: set.link() })}>{t('exercises-try')}</Button>
      <Button onClick={clear}>{t('exercises-clear')}</Button>
    </div>
  );
}

function Row({ screen, exercise, number }: Props & { exercise: ExerciseView; number: number }): JSX.Element {
  const { key, title, position, solution } = exercise;
  const check = screen.checks.value[key] as (typeof screen.checks.value)[string] | undefined;
  const move = check && 'move' in check ? check.move : '';
  const remove = async () => {
    const question = {
      title: t('exercises-remove', { number }),
      text: solution.join(' '),
      yes: t('exercises-remove-yes'),
    };
    if (await confirm(question)) screen.change((set) => set.remove(key));
  };
  return (
    <li class="card">
      <Diagram position={position} label={position.fen} />
      <div>
        <div class="naming field">
          <b>{number}.</b>
          <input
            type="text"
            maxLength={100}
            aria-label={t('exercises-title', { number })}
            placeholder={t('exercises-title', { number })}
            defaultValue={title}
            onChange={({ currentTarget }) => screen.change((set) => set.retitle(key, currentTarget.value))}
          />
        </div>
        <p>
          {t('exercise-task', exercise)} <b>{solution.join(' ')}</b>
        </p>
        <p class={move ? 'check problem' : 'check'}>{t('exercises-check', { kind: check?.kind ?? 'waiting', move })}</p>
      </div>
      <div>
        <IconButton
          icon="promote"
          label={t('exercises-up', { number })}
          enabled={number > 1}
          onClick={() => screen.change((set) => set.moveUp(key))}
        />
        <IconButton icon="bin" label={t('exercises-remove', { number })} onClick={remove} />
      </div>
    </li>
  );
}

/** A text with a fault is offered again, to be put right. */
let pasted = '';

async function paste(screen: ExercisesScreen): Promise<void> {
  const form = (
    <>
      <Field name={t('exercises-paste-label')}>
        <textarea
          rows={8}
          required
          autofocus
          spellcheck={false}
          autocapitalize="off"
          placeholder={t('exercises-paste-example')}
          defaultValue={pasted}
          onInput={(event) => (pasted = event.currentTarget.value)}
        />
      </Field>
      <Answers yes={t('exercises-add')} />
    </>
  );
  if ((await openDialog(t('exercises-paste'), form)) && screen.add(new TextEncoder().encode(pasted))) pasted = '';
}
