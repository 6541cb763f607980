import { element } from '../dom.js';
import { iconButton } from './icons.js';
import { words } from './texts/index.js';

/** @typedef {'first' | 'previous' | 'next' | 'last'} Step */

/** @type {Record<string, Step | undefined>} */
const KEYS = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last' };
/** @type {Step[]} */
const STEPS = ['first', 'previous', 'next', 'last'];

/**
 * The buttons and the keys that go back and forth through moves.
 *
 * @param {(step: Step) => void} onStep
 */
export function stepper(onStep) {
  const buttons = STEPS.map((step) => iconButton(step, words.steps[step], () => onStep(step)));
  return {
    element: element('div', { class: 'stepper' }, ...buttons),
    /** @type {(back: boolean, forth: boolean) => void} */
    allow(back, forth) {
      buttons.forEach((each, at) => setEnabled(each, at < 2 ? back : forth));
    },
    /** @param {KeyboardEvent} event */
    onKey(event) {
      const step = KEYS[event.key];
      if (!step) return;
      event.preventDefault();
      onStep(step);
    },
  };
}

/**
 * Unlike `disabled`, this leaves a button its focus.
 *
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function setEnabled(button, enabled) {
  button.setAttribute('aria-disabled', `${!enabled}`);
}
