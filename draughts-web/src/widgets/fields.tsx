import { Button } from 'draughts-js/views/buttons.tsx';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A control under its name. */
export function Field({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      {name}
      {children}
    </label>
  );
}

interface Controlled<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** The value and the name of each option. */
export type Option = [value: string, name: string];

export function Select({
  name,
  options,
  value,
  onChange,
}: Controlled<string> & { name: string; options: Option[] }): JSX.Element {
  return (
    <Field name={name}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, label]) => (
          <option value={option}>{label}</option>
        ))}
      </select>
    </Field>
  );
}

export function TextField({
  name,
  value,
  onChange,
  placeholder,
  invalid,
}: Controlled<string> & { name: string; placeholder?: string; invalid?: boolean }): JSX.Element {
  return (
    <Field name={name}>
      <input
        type="text"
        spellcheck={false}
        autocomplete="off"
        placeholder={placeholder}
        aria-invalid={invalid}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

interface ChoiceProps extends Controlled<boolean> {
  name: string;
  about: string;
  /** With one, it is a radio button of that group, and has the focus if it is chosen when its dialog opens. */
  group?: string;
}

/** A switch or a radio button, with its name and a line about it. */
export function Choice({ name, about, group, value, onChange }: ChoiceProps): JSX.Element {
  const shared = {
    checked: value,
    onChange: (event: Event) => onChange((event.currentTarget as HTMLInputElement).checked),
  };
  return (
    <label class="choice">
      {group ? (
        <input type="radio" name={group} autofocus={value} {...shared} />
      ) : (
        <input type="checkbox" {...shared} />
      )}
      <span>
        <b>{name}</b> <small>{about}</small>
      </span>
    </label>
  );
}

interface Labelled<Value> extends Controlled<Value> {
  label: string;
  options: { value: Value; name: string; content?: ComponentChildren }[];
}

let groups = 0;

/** A row of radio buttons, drawn as one control. */
export function Segments<Value>({ label, options, value, onChange }: Labelled<Value>): JSX.Element {
  const [group] = useState(() => `segments-${++groups}`);
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(({ value: option, name, content = name }) => (
        <label title={name}>
          <input
            type="radio"
            name={group}
            aria-label={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {content}
        </label>
      ))}
    </div>
  );
}

/** A row of buttons of which one is pressed. Unlike radio buttons, they leave the arrow keys to the screen. */
export function Tabs<Value>({ label, options, value, onChange, id }: Labelled<Value> & { id?: string }): JSX.Element {
  return (
    <div id={id} class={id ? undefined : 'tabs'} role="group" aria-label={label}>
      {options.map(({ value: option, name }) => (
        <Button class="" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </Button>
      ))}
    </div>
  );
}
