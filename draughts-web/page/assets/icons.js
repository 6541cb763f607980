import { button, shape } from './dom.js';

/** Strokes on a grid of 24 by 24. */
const PATHS = {
  rules: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  statistics: 'M5 20v-8M12 20V4M19 20V9',
  options: 'M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  close: 'M6 6l12 12M18 6 6 18',
};

/**
 * A button that shows an icon, and has its label for a name and a tooltip.
 *
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {() => void} onClick
 */
export function iconButton(name, label, onClick) {
  const made = button('', onClick, 'icon-button');
  made.title = label;
  made.setAttribute('aria-label', label);
  const path = shape('path', { d: PATHS[name] });
  made.append(shape('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, path));
  return made;
}
