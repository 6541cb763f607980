import { checkFen, isLink } from 'draughts-js/generated/app.js';
import type { Play } from '../play/play.ts';
import { t, words } from '../words.ts';
import { RULE_PARAMETERS, addressWithout } from './history.ts';
import { readPath } from './path.ts';
import { showNotice } from './notices.tsx';
import { type Place, type Screens, namedInHistory } from './screens.tsx';

/** How many characters of a bad FEN are quoted. A full board takes about 100. */
const QUOTED_LENGTH = 160;

/** Opens the position of `?fen=` for two players, and then drops it from the address so that a reload resumes the game. */
export async function openGameAddress(play: Play): Promise<void> {
  const fen = soundLink('fen');
  if (fen !== undefined) await play.start({ fen });
  drop('fen');
}

/**
 * Opens the screens that a reload has closed, or else the one that a link names.
 *
 * @param onLoaded it is called once there is something to show
 */
export async function openScreenAddress(screens: Screens, onLoaded: () => void): Promise<void> {
  const reloaded = namedInHistory().at(-1)?.place;
  const linked = reloaded ? undefined : linkedPlace();
  // A link that differs only after its # does not load the page again.
  addEventListener('hashchange', () => {
    const place = namedInHistory().length === 0 && linkedPlace();
    if (place) void screens.open(place);
  });
  const place = reloaded ?? linked;
  if (!place) {
    drop('analysis');
    return onLoaded();
  }
  screens.play.setShown(false);
  const isHere = await screens.fetchScreen(place.kind);
  onLoaded();
  if (!isHere) screens.play.setShown(true);
  else await (reloaded ? screens.followHistory() : screens.open(place));
}

/** What follows the `#` of a link. */
function placeIn(fragment: URLSearchParams): Place | undefined {
  const {
    exercises,
    game,
    side,
    at = '',
    play,
    evening,
    invitation,
    token,
  } = Object.fromEntries(fragment) as Partial<Record<string, string>>;
  if (exercises !== undefined) return { kind: 'homework', link: exercises };
  if (game !== undefined) return { kind: 'study', packed: game, bottom: sideNamed(side), path: readPath(at) };
  if (play) return { kind: 'remote', id: play, invitation, token };
  return evening ? { kind: 'evening', id: evening, token } : undefined;
}

const sideNamed = (side: string | null | undefined) => (side === 'black' ? 'black' : 'white');

/** All but a position is dropped from the address, since the history keeps it from then on. */
function linkedPlace(): Place | undefined {
  const address = new URL(location.href);
  const place = placeIn(new URLSearchParams(address.hash.slice(1)));
  if (place) {
    history.replaceState(history.state, '', address.pathname + address.search);
    return place;
  }
  const id = address.searchParams.get('puzzle');
  drop('puzzle');
  if (id !== null) return { kind: 'puzzles', id };
  const link = soundLink('analysis');
  return link === undefined ? undefined : { kind: 'study', link, bottom: sideNamed(address.searchParams.get('side')) };
}

function drop(parameter: string): void {
  if (new URL(location.href).searchParams.has(parameter))
    history.replaceState(history.state, '', addressWithout(parameter));
}

/** The FEN in a parameter of the address, with any draw rules. A bad one is shown with its cause instead. */
function soundLink(parameter: string): string | undefined {
  const { searchParams } = new URL(location.href);
  const fen = searchParams.get(parameter);
  if (fen === null) return undefined;
  const fault = checkFen(fen);
  if (fault) return refuse(t('address-bad-fen', words.fenFault(fault)), fen);
  const rules = RULE_PARAMETERS.filter((rule) => searchParams.has(rule)).map(
    (rule) => `${rule}=${searchParams.get(rule)}`,
  );
  const badRule = rules.find((rule) => !isLink(`${fen}&${rule}`));
  return badRule ? refuse(t('address-bad-rule'), badRule) : [fen, ...rules].join('&');
}

function refuse(cause: string, text: string): undefined {
  showNotice(cause, <code>{text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}</code>);
}
