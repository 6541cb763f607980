import type { Signal } from '@preact/signals';
import { checkFen } from 'draughts-js/generated/app.js';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t, words } from '../words.ts';
import './fen-field.css';

/** What is typed in place of the board's FEN, with its fault once it has been entered. */
export type FenDraft = Signal<{ text: string; problem?: string } | undefined>;

export function fenProblem(fen: string): string | undefined {
  const fault = checkFen(fen);
  return fault && t('bad-position', words.fenFault(fault));
}

/** A position as text. What is pasted or entered is passed on if it is sound, and otherwise its fault is shown. */
export function FenField({
  fen,
  draft,
  onSound,
}: {
  fen: string;
  draft: FenDraft;
  onSound: (fen: string) => void;
}): JSX.Element {
  const enter = (text: string) => {
    const problem = fenProblem(text);
    draft.value = problem ? { text, problem } : undefined;
    if (!problem) onSound(text);
  };
  const onInput = ({ currentTarget: { value }, inputType }: InputEvent & { currentTarget: HTMLInputElement }) => {
    if (inputType === 'insertFromPaste') enter(value);
    else draft.value = { ...draft.value, text: value };
  };
  const field = useRef<HTMLDivElement>(null);
  const problem = draft.value?.problem;
  useLayoutEffect(() => void (problem && field.current?.scrollIntoView({ block: 'nearest' })), [problem]);
  return (
    <div class="fen-field" ref={field}>
      <label class="field fen">
        FEN
        <input
          type="text"
          spellcheck={false}
          autocomplete="off"
          autocapitalize="characters"
          enterKeyHint="go"
          aria-describedby="fen-problem"
          aria-invalid={Boolean(draft.value?.problem)}
          value={draft.value?.text ?? fen}
          onFocus={(event) => event.currentTarget.select()}
          onInput={onInput}
          onChange={() => draft.value && enter(draft.value.text)}
        />
      </label>
      <p id="fen-problem" class="problem" role="status">
        {draft.value?.problem}
      </p>
    </div>
  );
}
