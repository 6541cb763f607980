### Printed games and worksheets.

print-after = After { $move }
print-tag = { $name }
print-decimal-point = .
print-won = ({ color } wins)
print-verdict =
    { $glyph ->
        [6] an inaccuracy
        [2] a mistake
       *[4] a blunder
    }

## Stored games have these, and they are recognised by their text: do not reword them.

defeat-turning-point = { color }'s turning point
defeat-from-start = { color } was in trouble from the start
defeat-level = { color } lost in a level position
defeat-ahead = { color } lost in a better position

## Worksheets.

worksheet-title = Exercises
worksheet-name = Name
worksheet-answers = Answers
