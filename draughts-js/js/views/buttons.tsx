import type { ComponentChildren, JSX } from 'preact';

/** Strokes on a grid of 24 by 24. */
const ICONS = {
  back: 'M19 12H5m6-6-6 6 6 6',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5',
  close: 'M6 6l12 12M18 6 6 18',
  erase: 'M9 19h11M9 19l-5-5L14 4l6 6-9 9M8.5 9.5l6 6',
  first: 'M7 6v12M17 6l-6 6 6 6',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4',
  friend: 'M5.5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2.5 19c0-6 12-6 12 0M15 5.2a3 3 0 0 1 0 5.6M17.5 15c2.5.7 4 2 4 4',
  games: 'M3.5 6.5v12h17v-10H12l-2-3H3.5z',
  last: 'M17 6v12M7 6l6 6-6 6',
  learn: 'M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.5V16c3 2.5 8 2.5 11 0v-4.5',
  next: 'm9 6 6 6-6 6',
  options:
    'M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  prepare: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v5M8 20h8',
  previous: 'm15 6-6 6 6 6',
  promote: 'M5 4h14M12 20V9m-5 5 5-5 5 5',
  puzzles: 'M9.5 18h5M10.5 21h3M9.5 15c0-2-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6.5z',
  redo: 'm15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  revert: 'M4 5v5h5M4.5 10A8 8 0 1 1 5 16',
  rules: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  statistics: 'M5 20v-8M12 20V4M19 20V9',
  study: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  unfold: 'm6 9 6 6 6-6',
};

export type IconName = keyof typeof ICONS;

export const isIcon = (name: string): name is IconName => name in ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  onClick: () => unknown;
  /** Unlike `disabled`, false leaves the button its focus. */
  enabled?: boolean;
  class?: string;
  title?: string;
  hidden?: boolean;
  autofocus?: boolean;
  'aria-label'?: string;
  'aria-pressed'?: boolean;
  'aria-expanded'?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, enabled = true, class: className = 'button', ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={className}
      aria-disabled={enabled ? undefined : true}
      onClick={() => void (enabled && onClick())}
      {...rest}
    />
  );
}

/** The label is its name and its tooltip. */
export function IconButton({ icon, label, ...rest }: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return (
    <Button class="icon-button" title={label} aria-label={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}
