// Generated from the structs of draughts-web/view: see its lib.rs.

export type Color = "white" | "black";

export type Mode = "bot" | "two_players";

export type Reason = "no_pieces" | "no_move" | "resignation" | "no_progress" | "repetition" | "agreement" | "time" | "forfeit" | "adjudication";

export type Stage = "solving" | "replying" | "wrong" | "solved";

export type Theme = "rescue" | "ending" | "capture-priority" | "breakthrough" | "sacrifice" | "trap";

export type Level = "easy" | "medium" | "hard" | "master-1" | "master-2" | "master-3";

export type Piece = "B" | "W" | "b" | "w";

export type Mark = "?!" | "?" | "??";

/**
 * Pieces on a board, whether or not a game could go on from there.
 */
export type Arrangement = { fen: string, turn: Color,
/**
 * From square 1.
 */
pieces: (Piece | null)[], };

export type Position = { white: number, black: number, mustCapture: boolean, fen: string, turn: Color,
/**
 * From square 1.
 */
pieces: (Piece | null)[], };

export type Move = { text: string,
/**
 * The FEN of the position in which it is played.
 */
before: string, color: Color, route: number[],
/**
 * In the order in which they are jumped.
 */
captured: number[], crowns: boolean, };

/**
 * A position with its legal moves, to illustrate a rule.
 */
export type Diagram = { position: Position, moves: Array<Move>, };

/**
 * All that the game's screen draws.
 */
export type View = { mode: Mode, lastLevel: Level, turnBoard: boolean, squareNumbers: boolean,
/**
 * Whether the storage works.
 */
saving: boolean, statistics: Array<Tally>, table: Table | null, };

export type Tally = { level: Level, wins: number, draws: number, losses: number, };

export type Table = {
/**
 * Null with two players, as is `player`.
 */
level: Level | null, player: Color | null, counts: boolean,
/**
 * Whether a person has moved.
 */
begun: boolean,
/**
 * The number of the federation's opening that the game began with.
 */
opening: number | null, bottom: Color, botToMove: boolean, position: Position, firstToMove: Color, moves: Array<string>, last: Move | null,
/**
 * The move being tapped. Null while the bot is to move.
 */
entry: Entry | null, quietPlies: number, quietLimit: number | null, outcome: Outcome | null, };

export type Game = { position: Position, firstToMove: Color, moves: Array<string>, last: Move | null,
/**
 * The move being tapped. Null while the bot is to move.
 */
entry: Entry | null, quietPlies: number, quietLimit: number | null, outcome: Outcome | null, };

/**
 * The analysis board's game.
 */
export type Study = {
/**
 * The moves taken back, which can be played again.
 */
ahead: Array<string>, position: Position, firstToMove: Color, moves: Array<string>, last: Move | null,
/**
 * The move being tapped. Null while the bot is to move.
 */
entry: Entry | null, quietPlies: number, quietLimit: number | null, outcome: Outcome | null, };

export type Entry = { selectable: number[], route: number[], targets: number[], jumped: number[], };

export type Outcome = { winner: Color | null, reason: Reason, };

/**
 * A key of the page's texts, and the values that its sentence takes.
 */
export type Message = { code: string, values: Array<string>,
/**
 * For a code that the page has no words for.
 */
english: string, };

/**
 * Everything that is wrong with a FEN.
 */
export type FenFault = { causes: Array<Message>, column: number | null, };

/**
 * The game that the page asks for.
 */
export type GameRequest = {
/**
 * `None` for two players.
 */
level?: Level, fen?: string,
/**
 * The number in the federation's table.
 */
opening?: number, tournament?: Tournament, };

/**
 * A game from a ballot, under the federation's draw rule.
 */
export type Tournament = {
/**
 * Its letter, or none for all the openings.
 */
table?: string,
/**
 * As PDN's `TimeControl` tag has it.
 */
clock?: string, };

/**
 * A game's clock, at some moment.
 */
export type Clock = { white: Dial, black: Dial, running: Color | null, };

export type Dial = { ms: number,
/**
 * The moves to make before more time is given, if it will be.
 */
movesToGo: number | null, };

/**
 * All that the screen of puzzles draws.
 */
export type Puzzle = { id: string, start: string, grade: number, theme: Theme, solver: Color, stage: Stage, flawless: boolean, wrongMove: string | null,
/**
 * The square of the piece to move, or the whole route, or none.
 */
hint: number[],
/**
 * The player's level.
 */
ownGrade: number, solved: number, total: number, saving: boolean, position: Position, firstToMove: Color, moves: Array<string>, last: Move | null,
/**
 * The move being tapped. Null while the bot is to move.
 */
entry: Entry | null, quietPlies: number, quietLimit: number | null, outcome: Outcome | null, };

/**
 * The engine's answer to a wrong try.
 */
export type Refutation = { moves: Array<string>,
/**
 * The same, as an opaque text for the puzzle.
 */
line: string, score: Score | null, };

/**
 * A score, whoever is to move.
 */
export type Score = { "kind": "estimate", hundredths: number, } | { "kind": "win", winner: Color, plies: number | null, } | { "kind": "draw" };

export type Line = { first: Move, moves: Array<string>, score: Score, };

/**
 * What a search has found so far.
 */
export type Analysis = {
/**
 * The best first.
 */
lines: Array<Line>,
/**
 * The result is that of the tables.
 */
exact: boolean, depth: number,
/**
 * `None` until the search has run long enough to tell.
 */
nodesPerSecond: number | null, };

export type Fault = { line: number, column: number, cause: Message,
/**
 * What completes the cause: the rule broken, or the faults of a FEN.
 */
details: Array<Message>,
/**
 * The line as the file has it.
 */
quote: string, };

/**
 * A game of a file.
 */
export type Listing = { text: string, heading: Heading, } | { fault: Fault, };

export type Heading = { white: string | null, black: string | null,
/**
 * The event, the place and the date, as far as they are given.
 */
occasion: Array<string>, result: string, plies: number, };

/**
 * A game's main line, with the author's marks and comments.
 */
export type GameRecord = { start: Position,
/**
 * Those before the first move.
 */
comments: Array<string>, plies: Array<Ply>, };

export type Ply = {
/**
 * That of the move, which both sides' plies share.
 */
number: number, before: Position, played: Move, after: Position, marks: string, comments: Array<string>, };

/**
 * The engine's judgement of a game.
 */
export type Review = { plies: Array<Judgement>, white: Counts, black: Counts, defeat: Defeat | null,
/**
 * The game as PDN, with the review's notes.
 */
annotated: string, };

export type Judgement = {
/**
 * After the move.
 */
score: Score, mistake: Mistake | null, };

export type Mistake = { mark: Mark, better: Line, };

export type Defeat = { loser: Color, } & ({ "cause": "turningPoint", ply: number, } | { "cause": "lostFromStart" } | { "cause": "levelAtEnd" } | { "cause": "aheadAtEnd" });

export type Counts = { inaccuracies: number, mistakes: number, blunders: number, };
