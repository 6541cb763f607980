// The address of a position on the analysis board.

import { openDialog } from '../../dialogs/dialog.js';
import { element } from '../../dom.js';
import { words } from '../texts/index.js';

/**
 * A FEN needs no escapes, and stays readable without them.
 *
 * @param {string} fen
 */
function linkTo(fen) {
  return new URL(`?analysis=${fen}`, location.href).href;
}

/**
 * Has a reload come back to the position.
 *
 * @param {string} fen
 */
export function keepInAddress(fen) {
  try {
    history.replaceState(history.state, '', linkTo(fen));
  } catch {
    // Safari refuses changes that come as quickly as a held key sends them.
  }
}

/**
 * Says whether the link is on the clipboard. Where that is refused, as over plain
 * HTTP, the link is shown for the player to copy.
 *
 * @param {string} fen
 */
export async function copyLink(fen) {
  try {
    await navigator.clipboard.writeText(linkTo(fen));
    return true;
  } catch {
    const input = element('input', {
      type: 'text',
      readonly: '',
      autofocus: '',
      value: linkTo(fen),
    });
    input.addEventListener('focus', () => input.select());
    const field = element('label', { class: 'field' }, words.analysis.copyByHand, input);
    await openDialog(words.analysis.copyLink, [field]);
    return false;
  }
}
