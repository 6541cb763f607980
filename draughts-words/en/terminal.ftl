### The terminal's game and puzzles.

# A command, and after it the other words that mean it. Those of every language are understood.
terminal-commands =
    moves ?
    quit exit q
terminal-unknown = That is not a move or a command. Type `help` for the list.
terminal-yes-no = [y/N]
terminal-legal-moves = legal moves: { $moves }

## The game.

terminal-game-help =
    Type a move, such as 22-18, 22x13x6 or 22x6, or one of:
      moves         list the legal moves
      board         show the board again
      fen           show the position as FEN
      pdn [FILE]    show the game as PDN, or add it to a file
      resign        give the game to the other side
      draw          agree a draw (two players)
      turn on|off   turn the board towards the side to move (two players)
      new [LEVEL]   start a new game: easy, medium, hard, or master-1 to master-3
      stats         show your results against the bot
      quit          leave the game where it is
terminal-game-welcome = Type a move as its squares, such as 22-18 or 10-14, or type `help`.
terminal-game-ended = Type `new` to play again, `pdn FILE` to keep the game, or `quit`.
terminal-not-kept = After --fen, nothing is saved or counted until you quit.
terminal-resuming = Resuming the saved game. Type `new` to give it up.
terminal-keeps-rules = It keeps the draw rules with which it began.
terminal-start = Start a new game?
terminal-no-undo = A move cannot be taken back.
terminal-no-level = There is no such level: { $cause }.
terminal-added = The game is added to { $file }.
terminal-not-added = The game is not written: { $file }: { $cause }
terminal-resign-counts = Resigning counts as a loss.
terminal-resign = Resign?
terminal-agree = Do both players agree to a draw?
terminal-level = { $level }
terminal-you = { color } (you)
terminal-bot = { color } ({ terminal-level } bot)
terminal-last-move = Last move: { color } { $move }
terminal-opening = Opening { $number }: { $moves }
terminal-must-capture = { to-move }, and must capture.
terminal-over = Game over: { $result }. { $ending }.
terminal-won =
    { $reason ->
        [no-pieces] { wins }: { $loser } has no pieces
        [no-move] { wins }: { $loser } has no move
       *[other] { wins } by { $reason }
    }
terminal-drawn =
    { $reason ->
        [no-progress] Draw: { $plies } plies without progress
       *[other] Draw by { $reason }
    }
terminal-statistics = level    wins  draws losses

## Puzzles.

terminal-puzzle-help =
    Type a move, such as 22-18, 22x13x6 or 22x6, or one of:
      hint          name the piece that moves; a second time, the move
      solution      show the whole line
      next          go on to another puzzle
      grade N       go on from this grade, 1 to 5
      moves         list the legal moves
      board         show the board again
      fen           show the position as FEN
      quit          leave; your progress is saved
terminal-puzzle-welcome = Type a move as its squares, such as 22-18, or type `help`.
terminal-puzzle = Puzzle { $id }, grade { $grade }    Solved: { $solved } of { $total }
terminal-theme = Theme: { $theme }.
terminal-next = Press Enter for the next.
terminal-task =
    { to-move }. { $theme ->
        [rescue] Find the move that saves the game.
        [capture] { task-capture }
        [defence] { task-defence }
       *[other] Find the move that wins.
    }
terminal-solved =
    { $success ->
        [flawless] Solved.
        [hinted] Solved, with a hint.
        [missed] Solved, but not unaided: it will come again.
       *[shown] The solution is { $line }.
    }
terminal-answers = Right. { color } answers { $move }. Go on.
terminal-hint-move = The move is { $move }.
terminal-already-solved = The puzzle is solved.
terminal-no-grade = There is no such grade: a grade is from 1 to 5.
terminal-as-good = { $move } is as good as the puzzle's own move.
terminal-refuted = Not { $move }: it is met by { $line }, and { $outlook }. Try again.
terminal-score = { color }'s score is { $score }
terminal-lost = { color } loses
terminal-not-enough = that is not enough
