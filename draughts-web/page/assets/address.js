/** @import { Play } from './play.js' */
import { checkFen } from './app.js';
import { element } from './dom.js';
import { showNotice } from './panels/notices.js';
import { say, texts } from './texts/index.js';

/** How many characters of a bad FEN are quoted. A full board takes about 100. */
const QUOTED_LENGTH = 160;

/**
 * Opens the position of `?fen=`, or says what is wrong with it, and then drops
 * it from the address so that a reload resumes the game.
 *
 * @param {Play} play
 */
export async function openAddress(play) {
  const address = new URL(location.href);
  const fen = address.searchParams.get('fen');
  if (fen === null) return;
  const fault = checkFen(fen);
  if (fault) {
    const quoted = fen.length > QUOTED_LENGTH ? `${fen.slice(0, QUOTED_LENGTH)}…` : fen;
    const causes = fault.causes.map(say).join('; ');
    showNotice(texts.badFen(causes, fault.column), ' ', element('code', {}, quoted));
  } else {
    await play.start({ fen });
  }
  address.searchParams.delete('fen');
  history.replaceState(null, '', address);
}
