// The way to the coach's screens, which are no part of the first load.

import { button, element } from './dom.js';
import { showNotice } from './panels/notices.js';
import { texts } from './texts/index.js';

/** @typedef {typeof import('./coach/index.js')} Coach */

const STYLES = ['screens', 'study', 'tree', 'review', 'explorer', 'games', 'puzzles'];

/** @type {Promise<Coach> | undefined} */
let fetched;
let opening = false;

/** Fetches the coach's scripts and styles, unless they are here. */
export function fetchCoach() {
  const start = async () => (await import('./coach/index.js')).start();
  fetched ??= Promise.all([start(), ...STYLES.map(addStyle)]).then(
    () => import('./coach/index.js'),
    (error) => {
      fetched = undefined;
      throw error;
    },
  );
  return fetched;
}

/**
 * Opens a screen of the coach, or says that it cannot be had.
 *
 * @param {(coach: Coach) => unknown} open
 */
export async function openCoach(open) {
  if (opening) return;
  opening = true;
  const coach = await fetchCoach().catch(() => undefined);
  opening = false;
  if (coach) return open(coach);
  // Some browsers never try a failed script again, until the page is reloaded.
  showNotice(texts.coach.missing, ' ', button(texts.update.reload, () => location.reload(), 'link'));
}

/**
 * Has a file that is dropped anywhere opened as games.
 *
 * @param {import('./play.js').Play} play
 */
export function acceptFiles(play) {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openCoach((coach) => coach.openFile(play, file));
  });
}

/** @param {string} name */
function addStyle(name) {
  const { href } = new URL(`coach/style/${name}.css`, import.meta.url);
  const link = document.head.appendChild(element('link', { rel: 'stylesheet', href }));
  return new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
}
