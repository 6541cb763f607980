import { signal } from '@preact/signals';
import type { Message } from 'draughts-js/generated/app.js';
import { Button, IconButton } from 'draughts-js/views/buttons.tsx';
import type { ComponentChild, JSX } from 'preact';
import { t, words } from '../words.ts';

interface Saver {
  takeNotices(): Message[];
  /** Tries again, and says whether that has worked. */
  save?(): boolean;
}

const notices = signal<{ text: string; more?: ComponentChild }[]>([]);
/** Those whose saves fail now. */
const failing = new Set<Saver>();

/** Shows a message over the foot of the page until it is dismissed, unless it is there already. */
export function showNotice(text: string, more?: ComponentChild): void {
  if (!notices.peek().some((notice) => notice.text === text)) notices.value = [...notices.peek(), { text, more }];
}

export function showReloadNotice(text: string): void {
  showNotice(
    text,
    <Button class="link" onClick={() => location.reload()}>
      {t('reload')}
    </Button>,
  );
}

function dismiss(text: string): void {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

/** Shows what there is to say of some saves, and stops saying that saving fails once it works. */
export function showSaving(saver: Saver, isSaving: boolean): void {
  for (const notice of saver.takeNotices()) showNotice(words.explain(notice));
  if (!isSaving) return void failing.add(saver);
  if (failing.size === 0) return;
  for (const each of failing) if (each === saver || each.save?.()) failing.delete(each);
  if (failing.size === 0) dismiss(t('code-notSaved'));
}

export function Notices(): JSX.Element {
  return (
    <div id="notices" role="alert" aria-atomic="false">
      {notices.value.map(({ text, more }) => (
        <div class="notice" key={text}>
          <p>
            {text} {more}
          </p>
          <IconButton icon="close" label={t('dismiss')} onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
