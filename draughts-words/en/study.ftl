### The page's study board.

stop = Stop
analyse = Analyse
loading-tables = Loading the endgame tables…
outlook-level = The game is level
outlook-better = { color } is better
outlook-should-win = { color } should win
study-untitled = Game
study-player = Player
study-tools = About the position
tab-engine = Engine
tab-review = Review
tab-explorer = Explorer
tab-notes = Notes
edit-promote = Promote
edit-delete = Delete
edit-undo = Undo
edit-redo = Redo
edit-revert = Discard all
edit-promote-about = Let this line change places with the one that it left
edit-delete-about = Delete from this move on
edit-revert-about = Discard all changes
study-ahead = The line goes on: { $moves }
study-keep = Keep in my games
study-kept = ✓ In my games
study-print = Save to print
study-start = Starting position
study-waits-for-review = Reviewing…
study-saved-without-review = The review was not finished, so the file lacks it.

## Reviews.

review-about = The engine looks for mistakes in the main line.
review-begin = Review the game
review-running = Reviewing the game…
review-stopped = The review is stopped.
review-no-moves = This game has no moves.
review-inaccuracy = Engine: inaccuracy
review-mistake = Engine: mistake
review-blunder = Engine: blunder
review-better = Better was
review-faultless = The engine found no mistake.
review-turning-point = { color }’s turning point:
review-retry-title = Try again from the turning point
review-turned-here = The turning point.
review-lostFromStart = { color } was in trouble from the start.
review-levelAtEnd = { color } lost in a level position.
review-aheadAtEnd = { color } lost in a better position.
review-previous = Previous mistake
review-next = Next mistake
review-tally =
    { color }: { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }, { $blunders ->
        [one] 1 blunder
       *[other] { $blunders } blunders
    }, { $inaccuracies ->
        [one] 1 inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }
review-graph = Graph of the evaluation, move by move

## Notes and tags.

notes-comment = Your comment
notes-before = Comment before the move
notes-mark = Your mark
mark-brilliant = Brilliant
mark-good = Good
mark-interesting = Interesting
mark-dubious = Dubious
mark-bad = Bad
mark-very-bad = Very bad
tags = Details
tag =
    { $name ->
        [Site] Place
       *[other] { $name }
    }
tags-date-pattern = YYYY.MM.DD
tags-new-name = Another tag
tags-new-value = Its value
tags-done = Done

## The explorer.

explorer-fetching = Fetching the book…
explorer-failed = The book could not be fetched.
explorer-estimates = Scores are the book’s estimates, for White.
explorer-best = best
explorer-losing = losing
explorer-ended = Ended here
explorer-narrow = Filter
explorer-narrow-title = Which games to count
explorer-narrow-done = Apply
explorer-widen = Count all my games
explorer-file = { games-count } of the file
explorer-out-of-book = This position is not in the book.
explorer-games = { NUMBER($count, useGrouping: "true") } of my games
explorer-results = White won { $white }, { $draws } drawn, Black won { $black }

## The engine's lines.

analysis-lines = Best lines. Choose a move to play the line as far as that.
analysis-whole-line = The whole line
analysis-searching = Searching…
analysis-speed = { $nodes } positions a second
analysis-paused = The engine is paused.
analysis-resume = Search on
analysis-ended = The search has ended.
analysis-from-tables = From the endgame tables.
analysis-exact = Exact result
analysis-depth = Depth { $depth }
analysis-within = within { plies }
analysis-in = in { $plies }
analysis-at-most = ≤ { $plies }
analysis-about = ~ { $plies }
analysis-line-length = This line takes { plies }; best play may take more or fewer.
analysis-plies-left =
    { $plies ->
        [one] 1 quiet ply left
       *[other] { $plies } quiet plies left
    }
study-exercise = Make an exercise
copy-link = Copy link
copy-position = Link to the position
link-copied = The link is copied.
link-by-hand = The browser keeps the clipboard closed. Copy the link from here:
play-on = Play on
play-on-title = Play on against the bot
play-on-color = You play
play-on-about =
    { color } moves first{ $plies ->
        [0] { "" }
       *[other] , after { plies } without progress
    }. The game does not count.

## Setting a position up.

set-up = Set up
set-up-title = Set up a position
set-up-palette = Piece to put on the board
set-up-eraser = Remove pieces
set-up-hint = Choose a piece, then tap its squares.
set-up-empty = The board is empty. Choose a piece, then tap its squares.
set-up-turn = Side to move
set-up-clear = Clear
set-up-reset = Reset
set-up-resume = Go back to the unfinished set-up
