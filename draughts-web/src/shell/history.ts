// Writes to the browser's history, which refuses changes that come as quickly as a held key sends them.

/** The parameters that give a position's draw rules. */
export const RULE_PARAMETERS = ['quiet-limit', 'repetitions'];

/** Safari allows a hundred in this time. */
const WINDOW_MS = 10_000;
const MOST_UPDATES = 50;
const WAIT_MS = 400;

let recent: number[] = [];
let waiting: ReturnType<typeof setTimeout> | undefined;

addEventListener('popstate', () => clearTimeout(waiting));

/** The page's address without a position, its draw rules and the side of the board. */
export function addressWithout(parameter: string): URL {
  const address = new URL(location.href);
  for (const name of [parameter, 'side', ...RULE_PARAMETERS]) address.searchParams.delete(name);
  return address;
}

/** The page's address, alone, with a `#` and what follows, or with a position to analyse. That needs no escapes. */
export function addressOf(link?: string): string {
  const address = addressWithout('analysis');
  address.hash = '';
  return link ? new URL(link.startsWith('#') ? link : `?analysis=${link}`, address).href : address.href;
}

/** @param how an update is a replacement that may wait a moment */
export function writeHistory(how: 'push' | 'replace' | 'update', state: unknown, link?: string): void {
  clearTimeout(waiting);
  const isSame = JSON.stringify(state) === JSON.stringify(history.state) && addressOf(link) === location.href;
  if (isSame && how !== 'push') return;
  recent = recent.filter((time) => time > performance.now() - WINDOW_MS);
  if (how === 'update' && recent.length >= MOST_UPDATES) {
    waiting = setTimeout(() => writeHistory('replace', state, link), WAIT_MS);
    return;
  }
  recent.push(performance.now());
  history[how === 'push' ? 'pushState' : 'replaceState'](state, '', addressOf(link));
}
