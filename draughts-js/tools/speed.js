// Plays random games through the package's API, and prints the plies a second.
//
// usage: node speed.js [SECONDS]

import { Game } from '../dist/rules.js';

const seconds = Number(process.argv[2] ?? 2);
const start = performance.now();
let plies = 0;
while (performance.now() - start < 1000 * seconds) {
  const game = new Game();
  for (let moves; (moves = game.legalMoves()).length > 0; plies++)
    game.play(moves[Math.floor(Math.random() * moves.length)]);
}
console.log(Math.round((1000 * plies) / (performance.now() - start)));
