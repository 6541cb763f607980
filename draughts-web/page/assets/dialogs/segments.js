import { element } from '../dom.js';

let groups = 0;

/**
 * A row of radio buttons, drawn as one control.
 *
 * @template Value
 * @param {string} label
 * @param {{ value: Value, name: string, content?: (Node | string)[] }[]} options
 * @param {(value: Value) => void} [onChange]
 */
export function segments(label, options, onChange) {
  const group = `segments-${++groups}`;
  const node = element('div', { class: 'segments', role: 'radiogroup', 'aria-label': label });
  const inputs = options.map(({ value, name, content = [name] }) => {
    const input = element('input', { type: 'radio', name: group, 'aria-label': name });
    input.addEventListener('change', () => onChange?.(value));
    node.append(element('label', { title: name }, input, ...content));
    return input;
  });
  inputs[0].checked = true;
  return {
    node,
    chosen: () => options[inputs.findIndex(({ checked }) => checked)].value,
    /** @param {Value} chosen */
    choose(chosen) {
      inputs[options.findIndex(({ value }) => value === chosen)].checked = true;
    },
  };
}
