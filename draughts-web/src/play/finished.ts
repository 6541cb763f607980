// Finished games on their way to My games. Each is noted in localStorage the moment that it ends, so that
// it outlasts the next game, a closed tab and a failure of the database. docs/programmers/formats.md describes the note.

import { type FinishedGame, finishedRecord } from 'draughts-js/generated/app.js';
import { showNotice } from '../shell/notices.tsx';
import { t } from '../words.ts';

const PREFIX = 'draughts:finished-';
const VERSION = 1;

/** The ids that this visit has noted. */
const noted = new Set<string>();
/** Those that are not stored yet, in case localStorage is full or blocked. */
const waiting = new Map<string, FinishedGame>();

function unlessBlocked(work: () => void): void {
  try {
    work();
  } catch {
    // The game is still in `waiting`, and the page reports a localStorage that fails.
  }
}

/** @param games they may have been noted before */
export function noteFinished(games: FinishedGame[]): void {
  const fresh = games.filter(({ id }) => !noted.has(id));
  for (const game of fresh) {
    noted.add(game.id);
    waiting.set(game.id, game);
    // An earlier note has the right date.
    unlessBlocked(() => void (localStorage[PREFIX + game.id] ??= JSON.stringify({ version: VERSION, data: game })));
  }
  if (fresh.length > 0) void keepFinished().then((isKept) => isKept || showNotice(t('storage-game-not-kept')));
}

/** The games that are noted, by any visit, and not stored yet. */
export function waitingGames(): FinishedGame[] {
  unlessBlocked(() => {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      unlessBlocked(() => {
        const { version, data } = JSON.parse(localStorage.getItem(key) ?? '') as {
          version: number;
          data: FinishedGame;
        };
        const isSound = [data.id, data.text, data.undated].every((text) => typeof text === 'string');
        if (version === VERSION && isSound) waiting.set(data.id, data);
      });
    }
  });
  return [...waiting.values()];
}

/** Moves the noted games to My games, and says whether all are there. */
export async function keepFinished(): Promise<boolean> {
  const games = waitingGames();
  try {
    if (games.length > 0) await (await import('../store/games.ts')).addFinished(games, finishedRecord);
  } catch (error) {
    console.warn('A finished game cannot be kept yet:', error);
    return false;
  }
  for (const { id } of games) {
    waiting.delete(id);
    unlessBlocked(() => localStorage.removeItem(PREFIX + id));
  }
  return true;
}
