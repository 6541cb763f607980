// The secrets of this device's games and evenings, and the links that carry them. A link has its secret after
// the #, which a browser sends to no server.

import { noteFinished } from '../play/finished.ts';
import { addressOf } from '../shell/history.ts';
import { showNotice } from '../shell/notices.tsx';
import { idOfFinished } from '../store/games.ts';
import { readRecord, recordNames, writeRecord } from '../store/local-record.ts';
import { SEAT_PREFIX } from '../store/seat-records.ts';
import { t } from '../words.ts';
import { apiAddress, requestText } from './api.ts';

export type Kind = 'games' | 'evenings';

export interface Seat {
  /** A player's. */
  token?: string;
  /** A maker keeps it to send it again, and a guest to ask for the token again. */
  invitation?: string;
  /** With which a guest can ask for the token again. */
  key?: string;
  /** An organiser's token, and those of the players that this device has been given. */
  organiser?: string;
  players?: (string | null)[];
  /** When it was last changed, in milliseconds since 1970. */
  changed?: number;
}

const recordOf = (kind: Kind, id: string) => `${SEAT_PREFIX}${kind}-${id}`;

export const seatIn = (kind: Kind, id: string): Seat => readRecord<Seat>(recordOf(kind, id)) ?? {};

export function keepSeat(kind: Kind, id: string, change: Seat): void {
  const isStored = writeRecord(recordOf(kind, id), { ...seatIn(kind, id), ...change, changed: Date.now() });
  if (!isStored) showNotice(t('seat-not-stored'));
}

/** Two players may share a browser, so a tab keeps to the token that it has used. */
export function tokenIn(kind: Kind, id: string): string | undefined {
  return withTab((tab) => tab.getItem(recordOf(kind, id))) ?? seatIn(kind, id).token;
}

export function holdInThisTab(kind: Kind, id: string, token: string): void {
  withTab((tab) => tab.setItem(recordOf(kind, id), token));
}

/** A browser may block the storage. */
function withTab<Value>(work: (tab: Storage) => Value): Value | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

export function forgetSeat(kind: Kind, id: string): void {
  writeRecord(recordOf(kind, id), undefined);
  withTab((tab) => tab.removeItem(recordOf(kind, id)));
}

/** The latest first. */
export function seatIds(kind: Kind): string[] {
  const ids = recordNames(recordOf(kind, '')).map((name) => name.slice(recordOf(kind, '').length));
  const changed = (id: string) => seatIn(kind, id).changed ?? 0;
  return ids.filter((id) => changed(id) > 0).sort((a, b) => changed(b) - changed(a));
}

export const ownName = (): string => readRecord<string>('name') ?? '';
export const keepOwnName = (name: string): boolean => writeRecord('name', name);

export const linkTo = (parts: Record<string, string>): string => addressOf(`#${new URLSearchParams(parts)}`);

/** The id of a game from a server, among the finished ones. */
export const finishedId = (id: string): string => `server-${id}`;

/** Puts a finished game of the player's into My games, unless it has been put there before. */
export async function keepGame(id: string): Promise<void> {
  if ((await idOfFinished(finishedId(id)).catch(() => undefined)) !== undefined) return;
  const text = await requestText(apiAddress('games', id, 'pdn'));
  noteFinished([{ id: finishedId(id), text, undated: text }]);
}
