/** @import { FenFault } from '../../view.js' */
import { checkFen } from '../../app.js';
import { element } from '../../dom.js';
import { say } from '../../texts/index.js';
import { words } from '../texts/index.js';

/** @param {FenFault} fault */
export const fenProblem = ({ causes, column }) => words.analysis.badFen(causes.map(say).join('; '), column);

/**
 * A position as text. What is pasted or entered is passed on if it is sound, and
 * otherwise its fault is shown.
 *
 * @param {(fen: string) => void} onSound
 */
export function fenField(onSound) {
  const input = element('input', {
    type: 'text',
    spellcheck: 'false',
    autocomplete: 'off',
    autocapitalize: 'characters',
    enterkeyhint: 'go',
    'aria-describedby': 'fen-problem',
  });
  const problem = element('p', { id: 'fen-problem', class: 'problem', role: 'status' });
  const read = () => {
    const fault = checkFen(input.value);
    input.setAttribute('aria-invalid', `${fault !== null}`);
    problem.textContent = fault && fenProblem(fault);
    if (!fault) onSound(input.value);
  };
  input.addEventListener('focus', () => input.select());
  input.addEventListener('change', read);
  input.addEventListener('input', (event) => {
    if (event instanceof InputEvent && event.inputType === 'insertFromPaste') read();
  });
  return {
    element: element('div', {}, element('label', { class: 'field fen' }, 'FEN', input), problem),
    /** Says whether the field has a fault, and if so brings it into view. */
    objects() {
      if (problem.textContent) input.focus();
      if (problem.textContent) problem.scrollIntoView({ block: 'nearest' });
      return Boolean(problem.textContent);
    },
    /** @param {string} fen */
    show(fen) {
      input.value = fen;
      input.removeAttribute('aria-invalid');
      problem.textContent = '';
    },
  };
}
