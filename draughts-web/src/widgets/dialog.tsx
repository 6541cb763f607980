import { IconButton } from 'draughts-js/views/buttons.tsx';
import { type ComponentChildren, type JSX, render } from 'preact';
import { t } from '../words.ts';
import { ignoreSecondTap, secondTapMs } from './double-tap.ts';

interface Options {
  wide?: boolean;
  /** It dismisses the dialog. */
  signal?: AbortSignal;
  /** The id of the text that a screen reader says with the title. */
  describedBy?: string;
}

let opened = 0;

/** Shows a modal dialog, which is gone once closed. Resolves to whether a button with the value `yes` has closed it. */
export function openDialog(
  title: string,
  content: ComponentChildren,
  { wide, signal, describedBy }: Options = {},
): Promise<boolean> {
  const id = `dialog-title-${++opened}`;
  const dialog = document.body.appendChild(document.createElement('dialog'));
  const dismiss = () => dialog.close();
  dialog.setAttribute('aria-labelledby', id);
  if (describedBy) dialog.setAttribute('aria-describedby', describedBy);
  dialog.classList.toggle('wide', wide === true);
  render(
    <form method="dialog">
      <div class="top">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={dismiss} />
      </div>
      {content}
    </form>,
    dialog,
  );
  // Nothing can cover a modal dialog, so all of it waits for a double tap to end.
  dialog.classList.toggle('deaf', secondTapMs() > 0);
  setTimeout(() => dialog.classList.remove('deaf'), secondTapMs());
  // The form fills the dialog, so a press on the dialog itself is on the backdrop.
  let isOutside = false;
  dialog.addEventListener(
    'pointerdown',
    ({ target }) => (isOutside = target === dialog && !dialog.classList.contains('deaf')),
  );
  dialog.addEventListener('click', ({ target }) => isOutside && target === dialog && dismiss());
  signal?.addEventListener('abort', dismiss);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      signal?.removeEventListener('abort', dismiss);
      render(null, dialog);
      dialog.remove();
      ignoreSecondTap();
      resolve(dialog.returnValue === 'yes');
    });
  });
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

interface AnswersProps {
  yes: string;
  /** Whether the focus starts on Cancel. */
  cautious?: boolean;
  /** It may prevent the event's default, and so keep the dialog open. */
  onYes?: (event: Event) => void;
}

/** The row of buttons that closes a dialog. Enter in a field means yes. */
export function Answers({ yes, cautious, onYes }: AnswersProps): JSX.Element {
  return (
    <div class="answers">
      <button
        type="button"
        class="button"
        autofocus={cautious}
        onClick={(event) => event.currentTarget.closest('dialog')?.close()}
      >
        {t('cancel')}
      </button>
      <button class="button primary" value="yes" onClick={onYes}>
        {yes}
      </button>
    </div>
  );
}

export interface Question {
  title: string;
  text: string;
  yes: string;
}

/**
 * Asks before something that cannot be undone.
 *
 * @param signal it withdraws the question
 */
export function confirm({ title, text, yes }: Question, signal?: AbortSignal): Promise<boolean> {
  const content = (
    <>
      <p id="question">{text}</p>
      <Answers yes={yes} cautious />
    </>
  );
  return openDialog(title, content, { signal, describedBy: 'question' });
}
