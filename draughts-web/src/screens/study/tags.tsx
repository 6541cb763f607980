import { type Signal, signal } from '@preact/signals';
import type { Message, TagEdit, TreeView } from 'draughts-js/generated/coach.js';
import { resultText } from 'draughts-js/views/nodes.ts';
import type { JSX } from 'preact';
import { openDialog } from '../../widgets/dialog.tsx';
import { type Option, Select, TextField } from '../../widgets/fields.tsx';
import { t, words } from '../../words.ts';

const RESULTS = ['*', '1-0', '1/2-1/2', '0-1', '0-0'];

interface Form {
  tags: { name: string; before: string; value: Signal<string> }[];
  newName: Signal<string>;
  newValue: Signal<string>;
  problem: Signal<string | undefined>;
}

/** Lets the player change the game's tags. However the dialog is closed, the changes are made, as one edit to undo. */
export async function editTags(
  { tags, heading }: TreeView,
  apply: (edits: TagEdit[]) => Message | undefined,
): Promise<void> {
  const listed = tags.toSpliced(2, 0, ['Result', heading.result]);
  const form: Form = {
    tags: listed.map(([name, before]) => ({ name, before, value: signal(before) })),
    newName: signal(''),
    newValue: signal(''),
    problem: signal(undefined),
  };
  const save = (withNew: boolean) => {
    const edits = form.tags
      .filter(({ before, value }) => value.value !== before)
      .map(({ name, value }): TagEdit => [name, value.value.trim()]);
    if (withNew && form.newName.value.trim()) edits.push([form.newName.value.trim(), form.newValue.value.trim()]);
    return apply(edits);
  };
  const onDone = (event: Event) => {
    const refusal = save(true);
    form.problem.value = refusal && words.explain(refusal);
    if (refusal) event.preventDefault();
  };
  const isDone = await openDialog(t('tags'), <TagFields form={form} onDone={onDone} />);
  if (!isDone && save(true)) save(false);
}

function TagFields({ form, onDone }: { form: Form; onDone: (event: Event) => void }): JSX.Element {
  const bound = (value: Signal<string>) => ({
    value: value.value,
    onChange: (changed: string) => (value.value = changed),
  });
  const results = RESULTS.map((value): Option => [value, resultText(value)]);
  return (
    <>
      <div class="fields">
        {form.tags.map(({ name, value }) =>
          name === 'Result' ? (
            <Select name={t('tag', { name })} options={results} {...bound(value)} />
          ) : (
            <TextField
              name={t('tag', { name })}
              placeholder={name === 'Date' ? t('tags-date-pattern') : undefined}
              {...bound(value)}
            />
          ),
        )}
      </div>
      <div class="fields">
        <TextField name={t('tags-new-name')} {...bound(form.newName)} />
        <TextField name={t('tags-new-value')} {...bound(form.newValue)} />
      </div>
      <p class="problem" role="status">
        {form.problem.value}
      </p>
      <button class="button primary" value="yes" onClick={onDone}>
        {t('tags-done')}
      </button>
    </>
  );
}
