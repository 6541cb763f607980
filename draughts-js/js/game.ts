import * as checked from './arguments.ts';
import type { Color, DrawLimits, OutcomeView, PieceLetter, Role, Square } from './generated/rules.js';
import { type Move, moveWithNumber, movesWithNumbers, numberOfMove } from './move.ts';
import { Resident } from './resident.ts';
import { RawGame, standardRules, tournamentRules } from './rules-module.ts';

/** What is thrown for a bad FEN or move. Its message is English, and may change; its code never does. */
export interface DraughtsError extends Error {
  name: 'DraughtsError';
  /** The rule that is broken, such as `captureCompulsory`. */
  code: string;
  /** What a sentence on it would mention, such as a square. */
  values: string[];
}

export type Outcome = OutcomeView;

export interface Piece {
  readonly color: Color;
  readonly role: Role;
}

export type DrawRules = Readonly<DrawLimits>;

export const DrawRules: Readonly<Record<'STANDARD' | 'TOURNAMENT' | 'NONE', DrawRules>> = Object.freeze({
  /** A draw after 60 quiet plies. */
  STANDARD: Object.freeze(standardRules()),
  /** A draw after 80 quiet plies. */
  TOURNAMENT: Object.freeze(tournamentRules()),
  NONE: Object.freeze({ quietLimit: null, repetitionLimit: null }),
});

const PIECES: Record<PieceLetter, Piece> = {
  w: Object.freeze({ color: 'white', role: 'man' }),
  W: Object.freeze({ color: 'white', role: 'king' }),
  b: Object.freeze({ color: 'black', role: 'man' }),
  B: Object.freeze({ color: 'black', role: 'king' }),
};

/** A game with its moves and its draw rules. Nothing of it needs freeing. */
export class Game {
  /** What the constructor is to take in place of a FEN. */
  static #adopted: RawGame | undefined;
  readonly #resident: Resident;

  /**
   * @param fen the start, with any quiet plies, as in `W:WK22:BK1:H40`. The usual one by default.
   * @param rules those that differ from the standard ones
   */
  constructor(fen?: string, rules: Partial<DrawRules> = {}) {
    this.#resident = new Resident(Game.#adopted ?? start(fen, rules));
    Game.#adopted = undefined;
  }

  /** Reads what `toBytes` gives. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer): Game {
    return Game.#of(RawGame.fromBytes(checked.bytes('a stored game', bytes)));
  }

  static #of(raw: RawGame): Game {
    Game.#adopted = raw;
    return new Game();
  }

  get turn(): Color {
    return this.#resident.raw.isWhiteToMove() ? 'white' : 'black';
  }

  /** The moves played so far. */
  get moves(): Move[] {
    return movesWithNumbers(this.#resident.raw.moves());
  }

  get rules(): DrawRules {
    return this.#resident.raw.rules();
  }

  /** The plies since the last capture or move of a man. */
  get quietPlies(): number {
    return this.#resident.raw.quietPlies();
  }

  /** The position. It ends with the quiet plies, as in `:H3`, if any have passed. */
  fen(): string {
    return this.#resident.raw.fen();
  }

  pieceAt(square: Square): Piece | null {
    const letter = this.#resident.raw.letterAt(checked.number('a square', square));
    return letter ? PIECES[letter] : null;
  }

  /** There are none once the game is over. Their order may change between versions. */
  legalMoves(): Move[] {
    return movesWithNumbers(this.#resident.raw.legalMoves());
  }

  /**
   * The legal move that a text means, such as `22-18`, `22x13x6` or `22x6`.
   *
   * @throws {DraughtsError} if it is unreadable, ambiguous or illegal
   */
  parseMove(text: string): Move {
    return moveWithNumber(this.#resident.raw.parseMove(checked.text('a move', text)));
  }

  /** @throws {DraughtsError} with the rule that the move breaks. The game is then unchanged. */
  play(move: Move | string): Move {
    const { raw } = this.#resident;
    const number = typeof move === 'string' ? raw.parseMove(move) : numberOfMove(move);
    if (number === undefined) throw new TypeError('a move is a string, or one that legalMoves or parseMove gave');
    raw.play(number);
    return moveWithNumber(number);
  }

  /** Takes back the last move, with any resignation or agreement. Null if there is no move. */
  undo(): Move | null {
    const number = this.#resident.raw.undo();
    return number === undefined ? null : moveWithNumber(number);
  }

  /** Null while the game goes on. */
  outcome(): Outcome | null {
    return this.#resident.raw.outcome() ?? null;
  }

  isOver(): boolean {
    return this.outcome() !== null;
  }

  resign(loser: Color): void {
    this.#resident.raw.resign(checked.text('a colour', loser));
  }

  agreeDraw(): void {
    this.#resident.raw.agreeDraw();
  }

  copy(): Game {
    return Game.#of(this.#resident.raw.copy());
  }

  /** The whole game, to store or to post to a worker. Every later version reads it, as Rust's does. */
  toBytes(): Uint8Array {
    return this.#resident.raw.toBytes();
  }

  /** How many lines of so many plies there are from the position, with no draw rule. */
  perft(depth: number): number {
    return this.#resident.raw.perft(checked.number('the depth', depth));
  }
}

function start(fen: string | undefined, rules: Partial<DrawRules>): RawGame {
  if (typeof rules !== 'object') throw new TypeError('the rules are an object, such as DrawRules.TOURNAMENT');
  const {
    quietLimit = DrawRules.STANDARD.quietLimit,
    repetitionLimit = DrawRules.STANDARD.repetitionLimit,
    ...others
  } = rules;
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`${unknown} is no draw rule; they are quietLimit and repetitionLimit`);
  const limit = (name: string, value: number | null) => (value === null ? null : checked.number(name, value));
  const given = fen === undefined ? undefined : checked.text('a FEN', fen);
  return new RawGame(given, limit('quietLimit', quietLimit), limit('repetitionLimit', repetitionLimit));
}

/** A game, or the one that starts from a FEN. */
export const asGame = (game: Game | string): Game =>
  game instanceof Game ? game : new Game(checked.text('a game or its FEN', game));
