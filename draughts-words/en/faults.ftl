### What is wrong with a game's text, by the codes of its faults.

fault-place = Line { $line }, column { $column }
fault-meant = It is probably a slip for { $move }.
code-noGame = There is no game here.
code-secondGame = There is more than one game here.
code-overLimit = The game is too long, or has too many tags or variations within variations.
code-strayBrace = This { "}" } closes no comment.
code-openComment = The comment is not closed with { "}" }.
code-strayParenthesis = This ) closes no variation.
code-openVariation = The variation is not closed with ).
code-openSetUp = The set-up command is not closed with /.
code-strayMark = ! and ? must follow a move.
code-twoEncodings = The encoding changes to or from UTF-16. Save each file as UTF-8 before joining them.
code-badGlyph = A glyph is $ and a number up to 65535.
code-badTag = A tag is written [Name "value"].
code-strayWord = "{ $first }" is not a move, a move number or a result; a comment goes in braces.
code-otherVariant = This is { $first }, not Italian draughts.
code-probablyOther = The move is not legal in Italian draughts; the game is probably { $first }.
code-twoResults = The result is given both as { $first } and as { $second }.
code-twoPositions = There are two different FEN tags.
code-twoReadings =
    The text has two readings: { $firstKey ->
        [none] no move
       *[other] { $first }
    }, or { $secondKey ->
        [none] no move
       *[other] { $second }
    }.
code-noPosition = The moves start from a diagram that is not in the text. Add its position above them, as a FEN or as "Bianco: pedine 22, 23; dama 14 - Nero: pedine 1, 2".
code-noCapture = X stands for a capture, but there is none.
code-italianMoves = The tag says { $first }, but the moves are legal Italian ones, and Italian is GameType 22.
code-badFen = The FEN is wrong:
code-illegalMove = { $first } is not legal.
code-ambiguousMove = { $first } is ambiguous; write the whole route: { $second }.
code-offTheBoard = Square { $first } is outside 1-32.
code-unreadableMove = The move cannot be read; write it like 22-18 or 22x13.
code-noSolution = The problem has no solution: write its moves after its position.

## What an edit cannot do.

code-runawayComment = A comment cannot have a line of tags.
code-tagName = A tag’s name is a letter from A to Z, then such letters, digits or _.
code-reservedTag = The result has its own field, and the tags FEN and GameType follow from the game.

## What is wrong with a set of exercises.

code-badPuzzles = The file of puzzles is faulty: { $first }
code-tooManyExercises = There are more than { $first } exercises.
code-badLink = The link is damaged or cut short. Ask for it again, or for the file.
code-newerLink = The link comes from a newer version. Reload the page.
code-repertoireFull = Nothing was added: a repertoire has at most { $first } moves for each colour.
