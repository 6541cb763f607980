import { answers, openDialog } from '../../dialogs/dialog.js';
import { element } from '../../dom.js';
import { words } from '../texts/index.js';

/** Asks for games as text. Resolves to undefined if the player cancels. */
export async function askForText() {
  const { paste, pasteLabel, open } = words.files;
  const area = element('textarea', {
    rows: '8',
    required: '',
    autofocus: '',
    spellcheck: 'false',
    autocapitalize: 'off',
    placeholder: '1. 22-18 11-15 2. 27-22 …',
  });
  const field = element('label', { class: 'field' }, pasteLabel, area);
  return (await openDialog(paste, [field, answers(open)])) === 'yes' ? area.value : undefined;
}
