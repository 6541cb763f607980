import { element } from '../dom.js';
import { ignoreSecondTap, secondTapMs } from '../double-tap.js';
import { iconButton } from '../icons.js';
import { texts } from '../texts/index.js';

let opened = 0;

/**
 * Shows a modal dialog, which is gone once closed. Resolves to the value of the
 * submit button that closed it, or to '' if it was dismissed.
 *
 * @param {string} title
 * @param {Node[]} content
 * @param {{ wide?: boolean, signal?: AbortSignal }} [options] the signal dismisses it
 * @returns {Promise<string>}
 */
export function openDialog(title, content, { wide = false, signal } = {}) {
  const id = `dialog-title-${++opened}`;
  const dialog = element('dialog', { 'aria-labelledby': id, class: wide ? 'wide' : '' });
  const dismiss = () => dialog.close();
  const heading = element('h2', { id }, title);
  const top = element('div', { class: 'top' }, heading, iconButton('close', texts.close, dismiss));
  dialog.append(element('form', { method: 'dialog' }, top, ...content));
  // Nothing can cover a modal dialog, so all of it waits for a double tap to end.
  dialog.classList.toggle('deaf', secondTapMs() > 0);
  setTimeout(() => dialog.classList.remove('deaf'), secondTapMs());
  // The form fills the dialog, so a press on the dialog itself is on the backdrop.
  let isOutside = false;
  dialog.addEventListener('pointerdown', ({ target }) => {
    isOutside = target === dialog && !dialog.classList.contains('deaf');
  });
  dialog.addEventListener('click', ({ target }) => isOutside && target === dialog && dismiss());
  signal?.addEventListener('abort', dismiss);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      signal?.removeEventListener('abort', dismiss);
      dialog.remove();
      ignoreSecondTap();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * The row of buttons that closes a dialog with 'yes' or ''. Enter in a field means yes.
 *
 * @param {string} yes
 * @param {{ cautious?: boolean }} [options] whether the focus starts on Cancel
 */
export function answers(yes, { cautious = false } = {}) {
  const cancel = element('button', { type: 'button', class: 'button' }, texts.cancel);
  cancel.autofocus = cautious;
  cancel.addEventListener('click', () => cancel.closest('dialog')?.close());
  const accept = element('button', { class: 'button primary', value: 'yes' }, yes);
  return element('div', { class: 'answers' }, cancel, accept);
}

/**
 * A control under its name.
 *
 * @param {string} name
 * @param {HTMLElement} control
 */
export function field(name, control) {
  return element('label', { class: 'field' }, name, control);
}

/** @param {string[][]} options the value and the name of each */
export function select(options) {
  return element('select', {}, ...options.map(([value, name]) => element('option', { value }, name)));
}

/**
 * A radio button or a switch, with its name and a line about it.
 *
 * @param {HTMLInputElement} input
 * @param {string} name
 * @param {string} about
 */
export function choice(input, name, about) {
  const words = element('span', {}, element('b', {}, name), ' ', element('small', {}, about));
  return element('label', { class: 'choice' }, input, words);
}
