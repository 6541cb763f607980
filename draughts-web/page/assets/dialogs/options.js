/** @import { Play } from '../play.js' */
import { element } from '../dom.js';
import { texts } from '../texts/index.js';
import { choice, openDialog } from './dialog.js';

/**
 * Shows the options. Each takes effect at once.
 *
 * @param {Play} play
 */
export function showOptions(play) {
  const { options } = texts;
  const { turnBoard, squareNumbers } = play.view();
  return openDialog(options.title, [
    toggle(options.turnBoard, turnBoard, (on) => play.setTurnBoard(on)),
    toggle(options.squareNumbers, squareNumbers, (on) => play.setSquareNumbers(on)),
  ]);
}

/**
 * @param {{ name: string, about: string }} words
 * @param {boolean} on
 * @param {(on: boolean) => void} onChange
 */
function toggle({ name, about }, on, onChange) {
  const input = element('input', { type: 'checkbox' });
  input.checked = on;
  input.addEventListener('change', () => onChange(input.checked));
  return choice(input, name, about);
}
