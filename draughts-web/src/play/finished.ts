// Finished games on their way to My games. Each is noted in localStorage the moment that it ends, so that
// it outlasts the next game, a closed tab and a failure of the database. draughts-web/FORMATS.md describes the note.

import { type FinishedGame, finishedRecord } from 'draughts-js/generated/app.js';
import { showNotice } from '../shell/notices.tsx';
import { readRecord, recordNames, writeRecord } from '../store/local-record.ts';
import { t } from '../words.ts';

const PREFIX = 'finished-';

/** The ids that this visit has noted. */
const noted = new Set<string>();

/** @param games they may have been noted before */
export function noteFinished(games: FinishedGame[]): void {
  const fresh = games.filter(({ id }) => !noted.has(id));
  for (const game of fresh) {
    noted.add(game.id);
    // An earlier note has the right date.
    if (!readRecord(PREFIX + game.id)) writeRecord(PREFIX + game.id, game);
  }
  if (fresh.length > 0) void keepFinished().then((isKept) => isKept || showNotice(t('storage-game-not-kept')));
}

/** The games that are noted, by any visit, and not stored yet. */
export function waitingGames(): FinishedGame[] {
  const games = recordNames(PREFIX).flatMap((name) => readRecord<FinishedGame>(name) ?? []);
  return games.filter(({ id, text, undated }) => [id, text, undated].every((part) => typeof part === 'string'));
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
  for (const { id } of games) writeRecord(PREFIX + id, undefined);
  return true;
}
