### Puzzles.

puzzle-win = Find the only move that wins.
puzzle-save = You are behind. Find the only move that saves the game.
puzzle-refuting = Looking for the answer…
puzzle-met-by = It is met by { $line }.
puzzle-not-enough = That is not enough
puzzle-skip = Skip
puzzle-next = Next puzzle
puzzle-grade = Grade { $grade }
puzzle-tally = solved
puzzle-level = Your level
puzzle-level-about = It rises as you solve puzzles without help, and falls when you miss one. Those come again later.
theme-rescue = A rescue: a sacrifice saves the game.
theme-ending = An ending: few pieces, and one way through.
theme-capture-priority = Capture priority: the rules chose your opponent’s capture.
theme-breakthrough = A breakthrough: a sacrifice opens the way to a king.
theme-sacrifice = A sacrifice: give a little, take more.
theme-trap = A trap: every move loses a piece.
theme-capture = A choice of captures: look at what comes after.
theme-defence = A defence: see what your opponent could take.
puzzle-chance-gone = Nothing is lost at once, but the chance is gone.
puzzle-solution = Solution
puzzle-unknown = There is no puzzle at that address. Here is another.
puzzle-theme = Theme
puzzle-theme-name =
    { $theme ->
        [capture] Beginners: which capture?
        [defence] Beginners: lose no piece
        [sacrifice] Sacrifices
        [breakthrough] Breakthroughs
        [capture-priority] Capture priority
        [trap] Traps
        [rescue] Rescues
        [ending] Endings
       *[other] All themes
    }
