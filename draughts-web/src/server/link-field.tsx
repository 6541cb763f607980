import { useSignal } from '@preact/signals';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { copyLink } from '../screens/copy-link.tsx';
import { t } from '../words.ts';
import './server.css';

/** A link under its name, with a button that copies it. */
export function LinkField({ name, link }: { name: string; link: string }): JSX.Element {
  const copied = useSignal('');
  return (
    <div class="link-field">
      <label class="field">
        {name}
        <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button onClick={async () => (await copyLink(link)) && (copied.value = link)}>
        {t(copied.value === link ? 'friend-copied' : 'friend-copy')}
      </Button>
    </div>
  );
}
