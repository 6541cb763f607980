// One file with all that the page stores. draughts-web/FORMATS.md describes it.

import { claimsBackup, mergeGames, readBackup, restoreSaves, writeBackup } from 'draughts-js/generated/coach.js';
import { keepFinished, waitingGames } from '../../play/finished.ts';
import { offer } from '../../shell/download.ts';
import { today } from '../../shell/today.ts';
import { troubleOf } from '../../store/database.ts';
import { mergeIn, readEverything } from '../../store/games.ts';
import { restoreSeats, seatRecords } from '../../store/seat-records.ts';
import { t } from '../../words.ts';

/** A browser's longest string is a little over this. */
const MOST_MEGABYTES = 500;
/** Enough of a file to tell a backup. */
const START_BYTES = 200;

/** What the player is told. */
export interface Outcome {
  text: string;
  isProblem?: boolean;
}

export const problem = (text: string): Outcome => ({ text, isProblem: true });

export const isBackup = async (file: Blob): Promise<boolean> =>
  claimsBackup(
    await file
      .slice(0, START_BYTES)
      .text()
      .catch(() => ''),
  );

/** Offers the backup as a file. If the games cannot be read, it has the rest. */
export async function backUp(): Promise<Outcome> {
  await keepFinished();
  const stored = await readEverything().catch(() => undefined);
  const waiting = waitingGames().map(({ id, text }) => ({ text, draft: false, played: id }));
  try {
    const games = [...(stored?.games ?? []), ...waiting];
    const text = writeBackup(games, stored?.reviews ?? [], stored?.board, JSON.stringify(seatRecords()));
    offer(text, `draughts-backup-${today().replaceAll('.', '-')}.json`, 'application/json');
    return stored ? { text: t('backup-saved') } : problem(t('backup-without-games'));
  } catch (error) {
    console.warn('The backup cannot be made:', error);
    return problem(t('backup-failed'));
  }
}

/** Adds a backup to what the browser has. It can be repeated after a failure, and doubles nothing. */
export async function restore(file: Blob, name: string): Promise<Outcome> {
  if (file.size > MOST_MEGABYTES * 1e6) return problem(t('file-too-large', { name, megabytes: MOST_MEGABYTES }));
  const backup = readBackup(await file.text().catch(() => ''));
  if (typeof backup === 'string') return problem(t(`backup-${backup}`, { name }));
  try {
    await keepFinished();
    // The games come first: a finished game in the saves must find itself kept.
    const added = await mergeIn(backup, mergeGames);
    const { unseated, isWhole: hasAllSaves } = restoreSaves(backup.saves);
    const isWhole = restoreSeats(backup.seats ?? []) && hasAllSaves;
    const moved = await mergeIn({ games: unseated, reviews: [] }, mergeGames);
    const parts = [
      t('backup-restored', { count: added, known: backup.games.length - added }),
      moved > 0 && t('backup-unseated', { count: moved }),
      !isWhole && t('backup-partly-unreadable'),
    ];
    return { text: parts.filter(Boolean).join(' '), isProblem: !isWhole };
  } catch (error) {
    console.warn('The backup cannot be restored:', error);
    return problem(t(troubleOf(error) === 'newer' ? 'store-newer' : 'backup-interrupted'));
  }
}
