/** @import { Message, Tree } from '../../view.js' */
import { field, openDialog, select } from '../../dialogs/dialog.js';
import { element } from '../../dom.js';
import { resultText } from '../heading.js';
import { sayEdit, words } from '../texts/index.js';

const RESULTS = ['*', '1-0', '1/2-1/2', '0-1', '0-0'];

/**
 * Lets the player change the game's tags. However the dialog is closed, the changes are made, as
 * one edit to undo.
 *
 * @param {Tree} tree
 * @param {(tags: string[][]) => Message | null} apply
 */
export async function editTags({ tags, heading }, apply) {
  const { tags: says } = words;
  const input = (value = '') => Object.assign(element('input', { type: 'text', autocomplete: 'off' }), { defaultValue: value });
  /** @type {[name: string, control: HTMLInputElement | HTMLSelectElement][]} */
  const controls = tags.map(([name, value]) => [name, input(value)]);
  controls.find(([name]) => name === 'Date')?.[1].setAttribute('placeholder', says.datePattern);
  const result = select(RESULTS.map((value) => [value, resultText(value)]));
  result.value = heading.result;
  controls.splice(2, 0, ['Result', result]);
  const shown = controls.map(([, control]) => control.value);
  const [newName, newValue] = [input(), input()];

  const done = element('button', { class: 'button primary', value: 'yes' }, says.done);
  const problem = element('p', { class: 'problem', role: 'status' });
  /** @param {boolean} withNew */
  const save = (withNew) => {
    const changed = controls.filter(([, control], at) => control.value !== shown[at]);
    const added = withNew && newName.value.trim() ? [[newName.value.trim(), newValue.value.trim()]] : [];
    return apply([...changed.map(([name, control]) => [name, control.value.trim()]), ...added]);
  };
  done.addEventListener('click', (event) => {
    const refusal = save(true);
    problem.textContent = refusal && sayEdit(refusal);
    if (refusal) event.preventDefault();
  });
  const fields = element('div', { class: 'fields' }, ...controls.map(([name, control]) => field(says.names[name] ?? name, control)));
  const added = element('div', { class: 'fields' }, field(says.newName, newName), field(says.newValue, newValue));
  const answer = await openDialog(says.title, [fields, added, problem, done]);
  if (answer !== 'yes' && save(true)) save(false);
}
