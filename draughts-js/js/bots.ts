/**
 * The three friendly bots. Master is in `italian-draughts/engine`.
 *
 * @module
 */

import * as checked from './arguments.ts';
import { embedded } from './embedded.ts';
import { type Game, asGame } from './game.ts';
import { type Level, RawBot, initSync } from './generated/bots.js';
import code from './generated/bots_bg.wasm?embed';
import type { Move } from './move.ts';

initSync({ module: embedded(code) });

export type { Level };

/** Easy moves at random, Medium looks three plies ahead, and Hard six. */
export class Bot {
  readonly level: Level;
  readonly #raw: RawBot;

  /** @param seed with one, it plays the same games as in Rust and Python */
  constructor(level: Level, seed?: number | bigint) {
    this.#raw = new RawBot(checked.text('a level', level), checked.seed(seed));
    this.level = level;
  }

  /** Its move in a game or a FEN, which it does not play. Null if the game is over. */
  choose(where: Game | string): Move | null {
    const game = asGame(where);
    const text = this.#raw.choose(game.toBytes());
    return text === undefined ? null : game.parseMove(text);
  }
}
