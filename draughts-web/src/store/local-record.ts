const PREFIX = 'draughts:';
const VERSION = 1;

/** What this visit has written, in case localStorage is full or blocked. */
const held = new Map<string, unknown>();

/** A small value in localStorage, with a version. draughts-web/FORMATS.md lists them. */
export function readRecord<Value>(name: string): Value | undefined {
  if (held.has(name)) return held.get(name) as Value | undefined;
  try {
    const { version, data } = JSON.parse(localStorage.getItem(PREFIX + name) ?? '') as { version: number; data: Value };
    return version === VERSION ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it is stored. Undefined removes it. */
export function writeRecord(name: string, data: unknown): boolean {
  try {
    if (data === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, data }));
    held.delete(name);
    return true;
  } catch {
    held.set(name, data);
    return false;
  }
}

/** The names of the records that start like this. */
export function recordNames(start: string): string[] {
  const names = new Set(held.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // Only those of this visit are known.
  }
  return [...names].filter((name) => name.startsWith(start));
}
