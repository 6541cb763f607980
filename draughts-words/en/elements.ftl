### The elements for other sites, and what a webmaster may get wrong in them.

element-game = Game
element-bad-choice = The attribute “{ $name }” is one of: { $values }.
element-bad-square = The attribute “{ $name }” has squares from 1 to 32, as in “22-18 11-15”.
element-bad-arrow = An arrow needs two squares or more, as in “22-18”.
element-no-file = The file { $address } could not be fetched.
element-no-such-game = The attribute “number” is from 1 to { $games }, the number of games.
element-too-large = There are more than { $games } games, or more than { $megabytes } MB. Split the file.
element-failed = The board could not be loaded: { $cause }
