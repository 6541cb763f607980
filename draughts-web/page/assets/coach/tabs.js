import { button, element } from '../dom.js';

/**
 * A row of buttons of which one is pressed. Unlike radio buttons, they leave the arrow keys to the screen.
 *
 * @template {string} Key
 * @param {string} label
 * @param {Record<Key, string>} names
 * @param {(key: Key) => void} onPick
 */
export function tabs(label, names, onPick) {
  const keys = /** @type {Key[]} */ (Object.keys(names));
  const buttons = keys.map((key) => button(names[key], () => onPick(key), ''));
  return {
    element: element('div', { class: 'tabs', role: 'group', 'aria-label': label }, ...buttons),
    /** @param {Key} chosen */
    show(chosen) {
      keys.forEach((key, at) => buttons[at].setAttribute('aria-pressed', `${key === chosen}`));
    },
  };
}
