import { button, shape } from './dom.js';

export const { icon, iconButton } = iconSet({
  rules: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  statistics: 'M5 20v-8M12 20V4M19 20V9',
  options: 'M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  analysis: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20',
  puzzles: 'M9.5 18h5M10.5 21h3M9.5 15c0-2-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6.5z',
  games: 'M3.5 6.5v12h17v-10H12l-2-3H3.5z',
  close: 'M6 6l12 12M18 6 6 18',
});

/**
 * @template {string} Name
 * @param {Record<Name, string>} paths strokes on a grid of 24 by 24
 */
export function iconSet(paths) {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  /** @param {Name} name */
  const draw = (name) => shape('svg', attributes, shape('path', { d: paths[name] }));
  /** @type {(name: Name, label: string, onClick: () => void) => HTMLButtonElement} The label is its name and tooltip. */
  const drawButton = (name, label, onClick) => {
    const made = button('', onClick, 'icon-button');
    made.title = label;
    made.setAttribute('aria-label', label);
    made.append(draw(name));
    return made;
  };
  return { icon: draw, iconButton: drawButton };
}
