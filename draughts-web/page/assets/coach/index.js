// The coach: puzzles, the player's games and the study board. coach-door.js fetches it.

/** @import { Play } from '../play.js' */
/** @import { Table } from '../view.js' */
/** @import { Place } from './places.js' */
import { GamesScreen } from './games/screen.js';
import { coachModule } from './module.js';
import { PuzzleScreen } from './puzzles/screen.js';
import { Screens } from './screens.js';
import { Keeping, freeBoard, lastBoard } from './study/keeping.js';
import { StudyScreen } from './study/screen.js';
import { SetUpScreen } from './study/set-up.js';
import init from './wasm/coach.js';

/** @type {Screens | undefined} */
let stack;
/** @type {PuzzleScreen | undefined} It stays as it was left. */
let puzzles;

/** Fetches the module that the screens need. */
export async function start() {
  await init({ module_or_path: await coachModule() });
}

/**
 * @param {Place} place
 * @param {Screens} screens
 */
async function make(place, screens) {
  switch (place.kind) {
    case 'study':
      return new StudyScreen(screens, await Keeping.open(place), place);
    case 'games':
      return new GamesScreen(screens, place);
    case 'setUp':
      return new SetUpScreen(screens, place);
    case 'puzzles':
      return (puzzles ??= new PuzzleScreen(screens));
  }
}

/** @param {Play} play */
const screensOf = (play) => (stack ??= new Screens(play, make));

/**
 * Opens the screens that were open before a reload.
 *
 * @param {Play} play
 */
export const restore = (play) => screensOf(play).followHistory();

/**
 * @param {Play} play
 * @param {string} [fen] without it, the position that was last analysed
 */
export const analyse = async (play, fen) => screensOf(play).open(fen ? freeBoard(fen) : await lastBoard());

/** @param {Play} play */
export const openPuzzles = (play) => screensOf(play).open({ kind: 'puzzles' });

/** @param {Play} play */
export const openGames = (play) => screensOf(play).open({ kind: 'games' });

/**
 * @param {Play} play
 * @param {File} file
 */
export async function openFile(play, file) {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  if (!GamesScreen.shown) await openGames(play);
  await GamesScreen.shown?.read(file, file.name);
}

/**
 * @param {Play} play
 * @param {Table} table
 * @param {string} text the table's game as PDN
 */
export function reviewOwnGame(play, { player }, text) {
  return screensOf(play).open({ kind: 'study', source: text, own: true, bottom: player ?? 'white' });
}
