// The JSON that crosses to and from Rust: the files of src/.

export type Color = 'white' | 'black';
export type MasterLevel = 'master-1' | 'master-2' | 'master-3';
export type Level = 'easy' | 'medium' | 'hard' | MasterLevel;
export type Mode = 'bot' | 'two_players';
export type Piece = 'w' | 'b' | 'W' | 'B';
export type Warning = 'unfinished' | 'countsAsLoss';
export type Reason =
  | 'no_pieces'
  | 'no_move'
  | 'resignation'
  | 'no_progress'
  | 'repetition'
  | 'agreement';

export interface View {
  mode: Mode;
  lastLevel: Level;
  turnBoard: boolean;
  squareNumbers: boolean;
  statistics: [Level, { wins: number; draws: number; losses: number }][];
  table: Table | null;
}

export interface Table extends Game {
  /** Null with two players, as is `player`. */
  level: Level | null;
  player: Color | null;
  counts: boolean;
  /** The number of the federation's opening that the game began with. */
  opening: number | null;
  bottom: Color;
  botToMove: boolean;
}

export interface Game {
  position: Position;
  firstToMove: Color;
  moves: string[];
  last: Move | null;
  /** Null while the bot is to move. */
  entry: Entry | null;
  quietPlies: number;
  quietLimit: number | null;
  outcome: { winner: Color | null; reason: Reason } | null;
}

/** The analysis board's game. */
export interface Study extends Game {
  /** The moves taken back, which can be played again. */
  ahead: string[];
}

/** Pieces on a board, whether or not a game could go on from there. */
export interface Arrangement {
  fen: string;
  turn: Color;
  /** From square 1. */
  pieces: (Piece | null)[];
}

export interface Position extends Arrangement {
  white: number;
  black: number;
  mustCapture: boolean;
}

export interface Move {
  text: string;
  /** The FEN of the position in which it is played. */
  before: string;
  color: Color;
  route: number[];
  /** In the order of the jumps. */
  captured: number[];
  crowns: boolean;
}

/** The move being tapped. */
export interface Entry {
  selectable: number[];
  route: number[];
  targets: number[];
  jumped: number[];
}

export interface Diagram {
  position: Position;
  moves: Move[];
}

export interface Message {
  code: string;
  values: string[];
}

export interface FenFault {
  causes: Message[];
  column: number | null;
}

/** A game to start: without a level it is for two players. */
export interface GameRequest {
  level?: Level;
  fen?: string;
  opening?: number;
}
