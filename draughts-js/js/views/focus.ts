import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * A ref for a part of a view in which the focused control may vanish. The keyboard would then start
 * again from the top of the page, so `onLost` gives the focus another place.
 */
export function useFocusKeeper<Part extends HTMLElement>(onLost: (part: Part) => void): RefObject<Part | null> {
  const ref = useRef<Part>(null);
  const hadFocus = ref.current?.matches(':focus-within');
  useLayoutEffect(() => {
    if (hadFocus && ref.current && !ref.current.matches(':focus-within')) onLost(ref.current);
  });
  return ref;
}

export const focusInPlace = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });
