import { field, openDialog } from '../../dialogs/dialog.js';
import { element } from '../../dom.js';
import { addressOf } from '../history.js';
import { words } from '../texts/index.js';

/**
 * Says whether the link to a position is on the clipboard. Where that is refused, as over plain
 * HTTP, the link is shown for the player to copy.
 *
 * @param {string} fen
 */
export async function copyLink(fen) {
  try {
    await navigator.clipboard.writeText(addressOf(fen));
    return true;
  } catch {
    const input = element('input', { type: 'text', readonly: '', autofocus: '', value: addressOf(fen) });
    input.addEventListener('focus', () => input.select());
    await openDialog(words.analysis.copyLink, [field(words.analysis.copyByHand, input)]);
    return false;
  }
}
