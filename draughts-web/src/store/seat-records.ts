// The seats of this device, as a backup holds them: each record's name, and its text.

import { readRecord, recordNames, writeRecord } from './local-record.ts';

export const SEAT_PREFIX = 'seat-';

export const seatRecords = (): [string, string][] =>
  recordNames(SEAT_PREFIX).map((name) => [name, JSON.stringify(readRecord(name) ?? {})]);

/** A seat that this device has already stays as it is. Says whether all could be read and stored. */
export function restoreSeats(records: [string, string][]): boolean {
  const restore = ([name, text]: [string, string]) => {
    try {
      return name.startsWith(SEAT_PREFIX) && (readRecord(name) !== undefined || writeRecord(name, JSON.parse(text)));
    } catch {
      return false;
    }
  };
  return records.map(restore).every(Boolean);
}
