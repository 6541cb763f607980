/** @import { Position } from '../../view.js' */
/** @import { Screens } from '../screens.js' */
import { answers, openDialog } from '../../dialogs/dialog.js';
import { opponentField } from '../../dialogs/opponent.js';
import { element } from '../../dom.js';
import { texts } from '../../texts/index.js';
import { words } from '../texts/index.js';

/**
 * Asks for a level, and starts a game against the bot from a position.
 *
 * @param {Screens} screens
 * @param {Position} position
 * @param {string} [title]
 */
export async function playOn(screens, { fen, turn }, title = words.analysis.playOnTitle) {
  const { play } = screens;
  const opponent = opponentField(play.view(), { twoPlayers: false });
  const note = element('p', { class: 'aside' }, words.analysis.playOnAbout(turn));
  const content = [opponent.node, note, answers(texts.newGame.start)];
  if ((await openDialog(title, content)) !== 'yes') return;
  if (await play.start({ level: opponent.chosen(), fen })) screens.closeAll();
}
