### A coach's own exercises.

exercises = Exercises
exercises-own = A coach’s exercises
exercises-about = Gather a set, and share it as a link, a file or a worksheet. On the board, set a position up, play its solution, and press “Make an exercise”. The engine solves a position that has no solution, and looks for exercises in a whole game.
exercises-from-board = From the board
exercises-from-file = From a file
exercises-solve-file = Solve a file
exercises-paste = Paste problems
exercises-paste-label = Problems, positions or games, as PDN or as printed
exercises-paste-example =
    Two for one
    W:W28,31:B18,20
    28-23, 20x27; 31x13.
exercises-add = Add
exercises-added =
    { $count ->
        [0] No exercise is added.
        [one] One exercise is added.
       *[other] { $count } exercises are added.
    }
exercises-barren =
    { $count ->
        [one] In one game or position the engine finds nothing new to ask. You can give the solution yourself.
       *[other] In { $count } games or positions the engine finds nothing new to ask.
    }
exercises-faulty =
    { $count ->
        [one] One is left out for a fault:
       *[other] { $count } are left out for their faults:
    }
exercises-searching = The engine is looking for exercises. Left to do: { $count }.
exercises-none-in-file = That file has no problem with a solution.
exercises-name = The name of the set
exercises-title = Title { $number }
exercises-up = Move { $number } up
exercises-remove = Remove exercise { $number }
exercises-remove-yes = Remove
exercises-try = Try as a pupil
exercises-clear = New set
exercises-clear-title = Begin a new set?
exercises-clear-text = This one is removed from here. Its link and its file go on working, so save the PDN first if you want it again.
exercises-check =
    { $kind ->
        [proved] Proved: it has one solution.
        [likely] No second solution is found. That is not proved.
        [doubtful] Look at { $move }: the solution may be wrong, or not the only one.
        [second-solution] Second solution: { $move }.
        [refuted] The solution fails: { $move } is refuted.
       *[waiting] Not checked yet…
    }
worksheet = Worksheet
worksheet-size = { $count } a page
worksheet-about = Open the file and print it on A4. The answers are on a page of their own.
exercises-refuted = Mend or remove these first, since their solutions fail: { $numbers }.
worksheet-save = Save

## A pupil at work.

homework-number = Exercise { $number } of { $total }
homework-result = My result
homework-tally = { $solved } of { $total } solved unaided.
homework-row =
    { $success ->
        [flawless] Unaided: { $numbers }
        [hinted] With a hint: { $numbers }
        [missed] After a wrong move, or being told the move: { $numbers }
        [shown] Solution shown: { $numbers }
       *[open] Not finished: { $numbers }
    }
homework-again-title = Start the set again?
homework-again-text = Your results in it are forgotten.
