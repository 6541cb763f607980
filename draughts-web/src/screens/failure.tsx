import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { t } from '../words.ts';
import type { Answer } from './answer.ts';

/** Why an answer is missing or lacks the book, with a way to ask again. */
export function Failure<Question, Value>({ of: answer }: { of: Answer<Question, Value> }): JSX.Element | null {
  const failure = answer.failure.value;
  if (!failure) return null;
  return (
    <>
      <p class="problem" role="status">
        {t(failure)}
      </p>
      <Button onClick={() => answer.retry()}>{t('try-again')}</Button>
    </>
  );
}
