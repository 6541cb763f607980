// The coach: puzzles, reviews, game files and the analysis board. coach-door.js fetches it.

/** @import { Play } from '../play.js' */
/** @import { Color, Table } from '../view.js' */
import { compile } from '../compile.js';
import { botName } from '../levels.js';
import { texts } from '../texts/index.js';
import { AnalysisScreen } from './analysis/screen.js';
import { FilesScreen } from './files/screen.js';
import { PuzzleScreen } from './puzzles/screen.js';
import { ReviewScreen } from './review/screen.js';
import { Screens } from './screens.js';
import init from './wasm/coach.js';

/** @type {Screens | undefined} */
let screens;
/** @type {AnalysisScreen | undefined} These stay as they were left. */
let analysis;
/** @type {FilesScreen | undefined} */
let files;
/** @type {PuzzleScreen | undefined} */
let puzzles;

/** Fetches the module that the screens need. */
export async function start() {
  await init({ module_or_path: await compile(new URL('wasm/coach_bg.wasm', import.meta.url)) });
}

/** @param {Play} play */
const screensOf = (play) => (screens ??= new Screens(play));

/**
 * @param {Play} play
 * @param {string} [fen]
 */
export function analyse(play, fen) {
  if (fen || !analysis) analysis = new AnalysisScreen(screensOf(play), fen);
  screensOf(play).open(analysis);
}

/** @param {Play} play */
export function openPuzzles(play) {
  screensOf(play).open((puzzles ??= new PuzzleScreen(screensOf(play))));
}

/** @param {Play} play */
export function openGames(play) {
  screensOf(play).open((files ??= new FilesScreen(screensOf(play))));
}

/**
 * @param {Play} play
 * @param {Table} table
 * @param {string} text the table's game as PDN
 */
export function reviewOwnGame(play, { level, player }, text) {
  /** @param {Color} color */
  const name = (color) => level && (color === player ? texts.you : botName(level));
  const game = { text, white: name('white'), black: name('black'), bottom: player ?? 'white' };
  screensOf(play).open(
    new ReviewScreen(screensOf(play), { ...game, fileName: texts.pdn.fileName }),
  );
}
