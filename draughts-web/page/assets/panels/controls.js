/** @import { Play } from '../play.js' */
/** @import { Mode, Table, View } from '../view.js' */
import { chooseGame } from '../dialogs/new-game.js';
import { showOptions } from '../dialogs/options.js';
import { showRules } from '../dialogs/rules.js';
import { showStatistics } from '../dialogs/statistics.js';
import { button, byId } from '../dom.js';
import { iconButton } from '../icons.js';
import { texts } from '../texts/index.js';

/** @type {Mode[]} */
const MODES = ['bot', 'two_players'];

/**
 * Adds the page's buttons, and returns the function that keeps them up to date.
 *
 * @param {Play} play
 * @returns {(view: View, table: Table) => void}
 */
export function addControls(play) {
  byId('menu').append(
    iconButton('rules', texts.rules.title, showRules),
    iconButton('statistics', texts.statistics.title, () => showStatistics(play.view())),
    iconButton('options', texts.options.title, () => showOptions(play)),
  );

  const modes = MODES.map((mode) => button(texts.modes[mode], () => play.switchTo(mode), ''));
  byId('modes').append(...modes);

  const newGame = button(texts.newGame.title, async () => {
    const request = await chooseGame(play.view());
    if (request) await play.start(request);
  });
  const draw = button(texts.draw.button, () => play.agreeDraw());
  const resign = button(texts.resign.button, () => play.resign());
  const save = button(texts.pdn.button, () => play.savePdn());
  byId('actions').append(newGame, draw, resign, save);

  return (view, { outcome }) => {
    MODES.forEach((mode, at) => modes[at].setAttribute('aria-pressed', `${mode === view.mode}`));
    const focusWouldBeLost = [draw, resign].some((each) => each === document.activeElement);
    if (outcome && focusWouldBeLost) newGame.focus();
    newGame.classList.toggle('primary', outcome !== null);
    draw.hidden = outcome !== null || view.mode === 'bot';
    resign.hidden = outcome !== null;
  };
}
