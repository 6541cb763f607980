import { signal } from '@preact/signals';
import { Repertoires } from 'draughts-js/generated/coach.js';
import { showSaving } from '../shell/notices.tsx';

let opened: Repertoires | undefined;
/** It counts the changes. */
const version = signal(0);

/** The player's repertoires. A view that calls this is drawn again when they change. */
export function repertoires(): Repertoires {
  void version.value;
  return (opened ??= Repertoires.open());
}

/** Without a change, it takes up what the drill or another tab has stored. */
export function changeRepertoires<Result>(change?: (all: Repertoires) => Result): Result | undefined {
  const all = (opened ??= Repertoires.open());
  try {
    return change?.(all);
  } finally {
    showSaving(all, all.save());
    version.value++;
  }
}

/** In seconds since 1970. */
export const now = (): number => Math.floor(Date.now() / 1000);
