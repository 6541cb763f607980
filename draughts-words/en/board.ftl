### The board and the rules, for every front end.

color =
    { $color ->
        [white] White
       *[black] Black
    }
to-move = { color } to move
wins = { color } wins
draw = Draw
plies =
    { $plies ->
        [one] { $plies } ply
       *[other] { $plies } plies
    }
moves = Moves
no-moves = No moves yet.
starting-position = Starting position
new-position = New position
choose-piece = Choose a piece.
choose-square = Choose a lit square.
next-landing = The capture goes on: choose the next landing.
must-capture = You must capture, with a marked piece.
quiet-plies = { plies } without progress; { $limit } make a draw.
bot-thinks = The bot is thinking…
your-move = Your move
flip = Turn the board
try-again = Try again
start-again = Start again
step-first = To the start
step-previous = Move back
step-next = Move forward
step-last = To the end
bad-position = The position is not valid: { $causes }{ at-column }.
at-column =
    { $column ->
        [0] { "" }
       *[other] { " " }(column { $column })
    }

## What a screen reader says.

board = Board. The arrow keys move between squares.
diagram = Diagram. White: { $white }. Black: { $black }. { to-move }.
diagram-king = king on { $square }
diagram-none = no pieces
diagram-arrows = Arrows: { $routes }.
diagram-marks = Marked squares: { $squares }.
square-empty = empty
piece =
    { $piece ->
        [w] white man
        [b] black man
        [W] white king
       *[B] black king
    }
square-selected = selected
square-landed = landed on
square-target = can land here
square-jumped = jumped
square-movable = can move
square-last = last move
# It stands between the squares of a route.
route-to = to
spoken-move =
    { color } played { $route }{ $captures ->
        [0] { "" }
       *[other] , capturing on { $captured }
    }{ $crowns ->
        [0] { "" }
       *[other] , and has a new king
    }.

## Why a game ended. The colour is the loser's.

reason-no_pieces = { color } has no pieces left.
reason-no_move = { color } has no move left.
reason-resignation = { color } resigned.
reason-no_progress = { plies } without progress: no capture, and no man moved.
reason-repetition = The same position came up too often.
reason-agreement = The game is drawn by agreement.
reason-time = { color } ran out of time.
reason-forfeit = { color } forfeited the game.
reason-adjudication = The game was adjudicated.

## Solving a problem.

puzzle-find = Find the best move.
puzzle-right = That is the move!
puzzle-go-on = Right. Go on
puzzle-answered = { color } answered { $move }.
puzzle-wrong = Not { $move }
puzzle-not-solution = That is not the move of the solution.
puzzle-success =
    { $success ->
        [flawless] Solved!
        [hinted] Solved, with a hint
        [missed] Solved, but not unaided
       *[shown] This is the solution
    }
task-capture = Find the capture that gives nothing back.
task-defence = Find the only move that loses no piece.
exercise-task =
    { $theme ->
        [rescue] { color } to move and draw.
        [capture] { to-move }. { task-capture }
        [defence] { to-move }. { task-defence }
       *[other] { color } to move and win.
    }
puzzle-hint = Hint
puzzle-hint-piece = Move the piece on { $square }.
puzzle-hint-move = Play from { $route }.

## The rules that a move can break, by their codes.

code-gameOver = The game is over.
code-noPiece = There is no piece on square { $first }.
code-occupied = Square { $first } is occupied.
code-wrongTurn = That piece belongs to the other side.
code-captureCompulsory = A capture is compulsory.
code-mostPieces = A better capture exists: you must take the most pieces.
code-byKing = A better capture exists: with equal numbers, you must capture with a king.
code-mostKings = A better capture exists: with equal numbers, you must take the most kings.
code-earliestKing = A better capture exists: with all else equal, you must take a king earliest.
code-manCapturesKing = A man cannot capture a king.
code-unfinishedCapture = The capture is unfinished: it must go on.
code-manGoesBack = A man cannot go back.
code-crowningEndsMove = A man’s move ends where it is crowned.
code-nothingToCapture = There is no piece to capture there.
code-jumpedTwice = No piece is jumped twice.
code-unreachable = A piece moves one square diagonally, or jumps over a piece next to it.
code-blocked = This piece is blocked.
code-landingSkipped = A capture is entered landing by landing.
code-botToMove = It is the bot’s turn.
code-notSolving = There is no move to find now.

## What is wrong with a FEN. Several may stand in one sentence.

code-fenTooLong = it is too long
code-fenUnexpected = expected { $first }, found “{ $second }”
code-fenEndsEarly = expected { $first }, but the text ends
code-noSuchSquare = square { $first } is outside 1-32
code-squareTwice = square { $first } is used twice
code-backwardRange = the range { $first }-{ $second } runs backwards
code-colorTwice = { $first } is listed twice
code-colorMissing = { $first } is not listed
code-tooManyPieces = { $first } has more than 12 pieces
code-manOnCrowningRow = the man on { $first } stands on its own crowning row (a king is written K{ $first })
