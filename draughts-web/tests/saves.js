// Saves in version 1 of the stored form, which every later version must still read.

export const START = 'W:W21-32:B1-12';

/** A stored game. With a `level` it is against the bot, and counts. */
export function savedGame({ fen = START, moves = [], quietPlies = 0, level, bot = 'black', id = 1 }) {
  const rules = { quiet_plies: 60, repetitions: null };
  const game = { start: fen, quiet_plies: quietPlies, rules, moves, ended: null };
  const data = { id, bot: level ? { level, color: bot, seed: 7 } : null, set_up: false, game };
  return { [level ? 'bot-game' : 'two-player-game']: JSON.stringify({ version: 1, data }) };
}
