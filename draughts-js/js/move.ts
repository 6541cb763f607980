import type { MoveFacts } from './generated/rules.js';
import { moveFacts } from './rules-module.ts';

/** A move, which a game gives. Equal moves are the same object, and `String(move)` is its text. */
export interface Move extends Readonly<MoveFacts> {
  toString(): string;
  toJSON(): string;
}

const WRITTEN = {
  toString(this: Move) {
    return this.text;
  },
  toJSON(this: Move) {
    return this.text;
  },
};

/** By the numbers that the Rust side gives them. */
const moves: (Move | undefined)[] = [];
const numbers = new Map<unknown, number>();

export function moveWithNumber(number: number): Move {
  return moves[number] ?? firstMet(number);
}

/** Undefined for anything but a move. */
export const numberOfMove = (move: unknown): number | undefined => numbers.get(move);

export function movesWithNumbers(listed: Uint32Array): Move[] {
  // Array.from takes several times as long.
  const found = [];
  for (const number of listed) found.push(moveWithNumber(number));
  return found;
}

function firstMet(number: number): Move {
  const facts = moveFacts(number);
  Object.freeze(facts.route);
  Object.freeze(facts.captured);
  const move = Object.freeze(Object.assign(Object.create(WRITTEN) as typeof WRITTEN, facts));
  moves[number] = move;
  numbers.set(move, number);
  return move;
}
