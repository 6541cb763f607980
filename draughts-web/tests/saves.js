// Saves in version 1 of the stored form, which every later version must still read,
// and games for the tests to share.

export const START = 'W:W21-32:B1-12';

/** A stored game. With a `level` it is against the bot, and counts. */
export function savedGame({ fen = START, moves = [], quietPlies = 0, level, bot = 'black', id = 1 }) {
  const rules = { quiet_limit: 60, repetition_limit: null };
  const game = { start: fen, quiet_plies: quietPlies, rules, moves, ended: null };
  const data = { id, bot: level ? { level, color: bot, seed: 7 } : null, set_up: false, game };
  return { [level ? 'bot-game' : 'two-player-game']: JSON.stringify({ version: 1, data }) };
}

/** Each side gives two men away for nothing, which any evaluation must see. */
export const TWO_MISTAKES = `[FEN "W:W17,22,24,25,28,29,32:B1,4,5,8,9,11,16"]
{Città di Forlì} 1. 17-13 {<b>troppo</b> presto} (1. 25-21) 9x27
2. 25-21 16-20 3. 24x6 *`;
