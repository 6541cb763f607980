// The coach's English texts. Their shape is the type that every other language must have.

/** @import { Color, Counts } from '../../view.js' */
/** @typedef {(...values: string[]) => string} Sentence */

const colors = { white: 'White', black: 'Black' };

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const en = {
  back: 'Back',
  flip: 'Turn the board',
  stop: 'Stop',
  solvingTables: 'Working out the endgame tables…',
  steps: { first: 'To the start', previous: 'Move back', next: 'Move forward', last: 'To the end' },

  outlook: {
    level: 'The game is level',
    /** @type {((color: Color) => string)[]} */
    leads: [
      (color) => `${colors[color]} is a little better`,
      (color) => `${colors[color]} is clearly better`,
      (color) => `${colors[color]} should win`,
    ],
    /** @type {(color: Color) => string} */
    wins: (color) => `${colors[color]} wins`,
    draw: 'Draw',
  },

  review: {
    title: 'Review',
    running: 'Reviewing the game…',
    stopped: 'The review is stopped.',
    restart: 'Start again',
    start: 'Starting position',
    hint: 'Step through the moves, or jump to a mistake.',
    noMoves: 'This game has no moves.',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
    better: 'Better was',
    faultless: 'The engine found no mistake.',
    /** @type {(loser: Color, move: string) => string} */
    turningPoint: (loser, move) => `${colors[loser]}’s turning point: ${move}`,
    retry: 'Try again',
    retryTitle: 'Try again from the turning point',
    turnedHere: 'The turning point.',
    /** @type {(loser: Color) => string} */
    lostFromStart: (loser) => `${colors[loser]} was in trouble from the start.`,
    /** @type {(loser: Color) => string} */
    levelAtEnd: (loser) => `${colors[loser]} lost in a level position.`,
    /** @type {(loser: Color) => string} */
    aheadAtEnd: (loser) => `${colors[loser]} lost in a better position.`,
    previousMistake: 'Previous mistake',
    nextMistake: 'Next mistake',
    /** @type {(color: Color, counts: Counts) => string} */
    tally: (color, { inaccuracies, mistakes, blunders }) =>
      `${colors[color]}: ${counted(mistakes, 'mistake')}, ${counted(blunders, 'blunder')}, ` +
      counted(inaccuracies, 'inaccuracy', 'inaccuracies'),
    graph: 'Graph of the evaluation, move by move',
    analyse: 'Analyse',
    save: 'Save with notes',
  },

  puzzles: {
    title: 'Puzzles',
    win: 'Find the only move that wins.',
    save: 'You are behind. Find the only move that saves the game.',
    right: 'That is the move!',
    goOn: 'Right. Go on',
    /** @type {(color: Color, move: string) => string} */
    answered: (color, move) => `${colors[color]} answered ${move}.`,
    /** @type {(move: string) => string} */
    wrong: (move) => `Not ${move}`,
    refuting: 'Looking for the answer…',
    /** @type {(line: string, outlook: string) => string} */
    refuted: (line, outlook) => `${line && `It is met by ${line}. `}${outlook}.`,
    notEnough: 'That is not enough',
    solved: 'Solved!',
    helped: 'Solved, with help',
    hint: 'Hint',
    /** @type {(square: number) => string} */
    hintPiece: (square) => `Move the piece on ${square}.`,
    /** @type {(route: number[]) => string} */
    hintMove: (route) => `Play from ${route.join(' to ')}.`,
    retry: 'Try again',
    skip: 'Skip',
    next: 'Next puzzle',
    /** @type {(grade: number) => string} */
    grade: (grade) => `Grade ${grade}`,
    tally: 'solved',
    level: 'Your level',
    aboutLevel: 'It rises as you solve puzzles without help, and falls when you miss one. Those come again later.',
    themes: {
      rescue: 'A rescue: a sacrifice saves the game.',
      ending: 'An ending: few pieces, and one way through.',
      'capture-priority': 'Capture priority: the rules chose your opponent’s capture.',
      breakthrough: 'A breakthrough: a sacrifice opens the way to a king.',
      sacrifice: 'A sacrifice: give a little, take more.',
      trap: 'A trap: every move loses a piece.',
    },
  },

  files: {
    title: 'Your games',
    about: 'Open a PDN file and pick a game to review. The file stays on this device.',
    choose: 'Choose a file',
    paste: 'Paste games',
    pasteLabel: 'One or more games, as PDN or as printed',
    open: 'Open',
    pasted: 'Pasted text',
    /** @type {(name: string) => string} */
    reading: (name) => `${name}: reading…`,
    /** @type {(name: string) => string} */
    unreadable: (name) => `${name}: the file cannot be read.`,
    /** @type {(name: string) => string} */
    empty: (name) => `${name}: there is no game in it.`,
    /** @type {(name: string, megabytes: number) => string} */
    tooLarge: (name, megabytes) => `${name}: the file is over ${megabytes} MB. Split it first.`,
    /** @type {(name: string, games: number, faulty: number) => string} */
    summary: (name, games, faulty) =>
      `${name}: ${counted(games, 'game')}${faulty > 0 ? `, ${faulty} with a fault` : ''}`,
    /** @type {(count: number) => string} */
    moves: (count) => counted(count, 'move'),
    search: 'Search by player or event',
    faultsOnly: { name: 'Only the faults', about: 'Each with its line in the file.' },
    noMatch: 'No game matches.',
    more: 'Show more',
    /** @type {(line: number, column: number) => string} */
    place: (line, column) => `Line ${line}, column ${column}`,
  },

  analysis: {
    title: 'Analysis',
    lines: 'Best lines. Choose one to play its first move.',
    searching: 'Searching…',
    /** @type {(nodes: string) => string} */
    speed: (nodes) => `${nodes} positions a second`,
    paused: 'The engine is paused.',
    resume: 'Search on',
    ended: 'The search has ended.',
    exact: 'From the endgame tables.',
    exactResult: 'Exact result',
    /** @type {(depth: number) => string} */
    depth: (depth) => `Depth ${depth}`,
    /** @type {(plies: number, exact: boolean) => string} */
    endsIn: (plies, exact) => `${exact ? '' : 'within '}${counted(plies, 'ply', 'plies')}`,
    /** @type {(causes: string, column: number | null) => string} */
    badFen: (causes, column) =>
      `The position is not valid: ${causes}${column ? ` (column ${column})` : ''}.`,
    copyLink: 'Copy link',
    copied: 'The link is copied.',
    copyByHand: 'The browser keeps the clipboard closed. Copy the link from here:',
    playOn: 'Play on',
    playOnTitle: 'Play on against the bot',
    /** @type {(color: Color) => string} */
    playOnAbout: (color) => `You play ${colors[color]}, and move first. The game does not count.`,
  },

  setUp: {
    button: 'Set up',
    title: 'Set up a position',
    palette: 'Piece to put on the board',
    eraser: 'Remove pieces',
    hint: 'Choose a piece, then tap its squares.',
    turn: 'Side to move',
    clear: 'Clear',
    reset: 'Reset',
    done: 'Analyse',
  },

  /** By the codes of draughts-pdn's faults. */
  faults: {
    noGame: 'There is no game here.',
    overLimit: 'The game is too long, or has too many tags or variations within variations.',
    strayBrace: 'This } closes no comment.',
    openComment: 'The comment is not closed with }.',
    strayParenthesis: 'This ) closes no variation.',
    openVariation: 'The variation is not closed with ).',
    openSetUp: 'The set-up command is not closed with /.',
    strayMark: '! and ? must follow a move.',
    badGlyph: 'A glyph is $ and a number up to 65535.',
    badTag: 'A tag is written [Name "value"].',
    /** @type {Sentence} */
    strayWord: (word) =>
      `"${word}" is not a move, a move number or a result; a comment goes in braces.`,
    /** @type {Sentence} */
    otherVariant: (name) => `This is ${name}, not Italian draughts.`,
    /** @type {Sentence} */
    probablyOther: (name) =>
      `The move is not legal in Italian draughts; the game is probably ${name}.`,
    /** @type {Sentence} */
    twoResults: (one, other) => `The result is given both as ${one} and as ${other}.`,
    twoPositions: 'There are two different FEN tags.',
    /** @type {Sentence} */
    twoReadings: (one, other) =>
      `The text has two readings: ${one || 'no move'}, or ${other || 'no move'}.`,
    noCapture: 'X stands for a capture, but there is none.',
    /** @type {Sentence} */
    italianMoves: (name) =>
      `The tag says ${name}, but the moves are legal Italian ones, and Italian is GameType 22.`,
    badFen: 'The FEN is wrong:',
    /** @type {Sentence} */
    illegalMove: (move) => `${move} is not legal.`,
    /** @type {Sentence} */
    ambiguousMove: (move, routes) => `${move} is ambiguous; write the whole route: ${routes}.`,
    /** @type {Sentence} */
    offTheBoard: (number) => `Square ${number} is outside 1-32.`,
    unreadableMove: 'The move cannot be read; write it like 22-18 or 22x13.',
  },
};
