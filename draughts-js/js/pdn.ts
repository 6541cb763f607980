/**
 * Games as PDN, or as Italian books and sites print them.
 *
 * @module
 */

import * as checked from './arguments.ts';
import { Game } from './game.ts';
import type { FaultView, NodeView, Reading, Summary } from './generated/pdn.js';
import { RawReader, gameAt, nodesOf, readGame, writeGame } from './pdn-module.ts';

/** A fault in a game's text. */
export class PdnError extends Error {
  override readonly name = 'PdnError';
  /** The cause, such as `illegalMove`. It never changes. */
  readonly code: string;
  /** Which game of the text it is, from 1. */
  readonly game: number;
  readonly line: number;
  readonly column: number;
  /** The legal moves that a faulty one may have meant. */
  readonly candidates: string[];

  /** @internal */
  constructor(fault: FaultView) {
    super(fault.english);
    this.code = fault.cause.code;
    this.game = fault.game;
    this.line = fault.line;
    this.column = fault.column;
    this.candidates = fault.candidates;
  }
}

/** A position of a game's tree, with the move that has led to it. */
export interface GameNode {
  /** Null for the root, and for a position that is set up. */
  readonly move: string | null;
  /** The move's number, as it is printed. */
  readonly number: number;
  readonly fen: string;
  /** As in `!?`, or empty. */
  readonly marks: string;
  /** Signs such as `+=`. */
  readonly signs: readonly string[];
  readonly commentBefore: string;
  readonly comment: string;
  readonly parent: GameNode | null;
  /** The next node of its own line, and then the first of each variation. */
  readonly children: readonly GameNode[];
  /** The game as it stands here. */
  game(): Game;
}

/** A recorded game with its tags, notes and variations. Every move of it is legal. */
export class GameTree {
  /** What the constructor is to take in place of a text. */
  static #adopted: Summary | undefined;
  readonly tags: Readonly<Record<string, string>>;
  /** As PDN writes it: `1-0`, `0-1`, `1/2-1/2`, `0-0` or `*`. */
  readonly result: string;
  /** Those of the main line. */
  readonly moves: readonly string[];
  /** The number of the federation's opening that it begins with. */
  readonly opening: number | null;
  readonly #pdn: string;
  #root: GameNode | undefined;

  /**
   * Reads one game.
   *
   * @throws {PdnError}
   */
  constructor(text: string) {
    const { tags, result, opening, moves, pdn } = GameTree.#adopted ?? sound(readGame(checked.text('a game', text)));
    GameTree.#adopted = undefined;
    this.tags = Object.fromEntries(tags);
    this.result = result;
    this.moves = moves.split(' ').slice(0, -1);
    this.opening = opening;
    this.#pdn = pdn;
  }

  /** @internal */
  static of(summary: Summary): GameTree {
    GameTree.#adopted = summary;
    return new GameTree('');
  }

  /** The starting position. */
  get root(): GameNode {
    return (this.#root ??= linked(nodesOf(this.#pdn), this.#pdn));
  }

  /** The game at the end of the main line, under the draw rules of its tags. With no such tag, it has none. */
  game(): Game {
    return Game.fromBytes(gameAt(this.#pdn));
  }

  /** As standard PDN. */
  pdn(): string {
    return this.#pdn;
  }

  toString(): string {
    return this.pdn();
  }
}

function sound(reading: Reading): Summary {
  if ('fault' in reading) throw new PdnError(reading.fault);
  return reading.game;
}

function linked(views: NodeView[], pdn: string): GameNode {
  const nodes = views.map(({ played, number, fen, marks, glyphs, commentBefore, comment }, at) => ({
    ...{ move: played?.text ?? null, number, fen, marks, signs: glyphs, commentBefore, comment },
    parent: null as GameNode | null,
    children: [] as GameNode[],
    game: () => Game.fromBytes(gameAt(pdn, at)),
  }));
  views.forEach(({ next, variations }, at) => {
    for (const child of next === null ? variations : [next, ...variations]) {
      nodes[child].parent = nodes[at];
      nodes[at].children.push(nodes[child]);
    }
  });
  return nodes[0];
}

/**
 * The games of a text, or of a file's bytes in any usual encoding, one at a time.
 *
 * @param options.onError takes each faulty game, so that the rest are still read
 * @throws {PdnError} at the first faulty game, without `onError`
 */
export function* readGames(
  source: string | Uint8Array | ArrayBuffer,
  options: { onError?: (error: PdnError) => void } = {},
): Generator<GameTree, void> {
  const reader = new RawReader(bytesOf(source));
  try {
    for (let reading = reader.read(); reading; reading = reader.read()) {
      if ('fault' in reading && options.onError) options.onError(new PdnError(reading.fault));
      else yield GameTree.of(sound(reading));
    }
  } finally {
    reader.free();
  }
}

const bytesOf = (source: string | Uint8Array | ArrayBuffer): Uint8Array =>
  typeof source === 'string' ? new TextEncoder().encode(source) : checked.bytes('games that are not a string', source);

/** A game as PDN, with its result and its draw rules. */
export function toPdn(game: Game, tags: Record<string, string> = {}): string {
  if (!(game instanceof Game)) throw new TypeError('toPdn takes a Game. For a GameTree, call its pdn()');
  return writeGame(game.toBytes(), Object.keys(tags), Object.values(tags).map(String));
}
