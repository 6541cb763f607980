import { diagram } from '../app.js';
import { drawDiagram } from '../board/diagram.js';
import { element } from '../dom.js';
import { texts } from '../texts/index.js';
import { openDialog } from './dialog.js';

/** Shows the rules, beginning with the two that surprise newcomers. */
export function showRules() {
  const { title, intro, king, best, basics, keyboard } = texts.rules;
  const page = element(
    'div',
    { class: 'rules', tabindex: '0', role: 'group', 'aria-label': title },
    element('p', {}, intro),
    illustrated(king, 'W:W22:BK18'),
    illustrated(best, 'W:W22,24:B10,18,20'),
    element('h3', {}, basics.title),
    list('ul', basics.points),
    element('h3', {}, keyboard.title),
    element('p', {}, keyboard.text),
  );
  return openDialog(title, [page], { wide: true });
}

/**
 * A rule beside a position, whose legal moves are drawn as arrows.
 *
 * @param {{ title: string, text: string, caption: string, tests?: string[], note?: string }} rule
 * @param {string} fen
 */
function illustrated({ title, text, caption, tests, note }, fen) {
  const words = element('div', {}, element('h3', {}, title), element('p', {}, text));
  if (tests) words.append(list('ol', tests));
  if (note) words.append(element('p', { class: 'aside' }, note));
  const picture = drawDiagram(diagram(fen), title);
  const figure = element('figure', {}, picture, element('figcaption', {}, caption));
  return element('div', { class: 'illustrated' }, words, figure);
}

/**
 * @param {'ol' | 'ul'} tag
 * @param {string[]} items
 */
function list(tag, items) {
  return element(tag, {}, ...items.map((item) => element('li', {}, item)));
}
