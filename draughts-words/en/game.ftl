### The page's first screen.

title = Italian draughts
cancel = Cancel
close = Close
dismiss = Dismiss
back = Back
reload = Reload
you = You
level =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [master-1] Master 1
        [master-2] Master 2
       *[master-3] Master 3
    }
bot = Bot · { level }
modes = Way to play
mode-bot = Against the bot
mode-two_players = Two players
pieces-left =
    { $count ->
        [one] piece left
       *[other] pieces left
    }
moves-of-opening = Moves · opening { $opening }
save-pdn = Save PDN
file-name = game
review-game = Review
you-win = You win!
bot-wins = The bot wins
stake-counts = Counts in your statistics
stake-friendly = Does not count in your statistics
looking-back = Looking back: ply { $shown } of { $plies }
clock-about = The clocks start with your first move, and stop while the game is closed or out of sight. Whoever runs out of time loses.
clock-waiting = The clocks start with your first move.
clock-to-go = { $moves } to go
clock-days = { $days }d { $hours }h
welcome = New to the game?
welcome-learn = Take the course
engine-master-waits = Master is waiting
engine-fetching = Fetching the engine…
engine-failed = The engine could not be loaded. Check the connection, or try a newer browser.

## A screen with a message `menu-NAME` has a button beneath the game, in this order.

menu-learn = Learn
menu-puzzles = Puzzles
menu-study = Analysis
menu-games = My games
menu-prepare = Prepare
menu-friend = Play a friend

## Loading, storing and updating.

loading = Loading…
loading-slow = Still loading. The connection is slow.
loading-failed = The game could not start. Check the connection, or try a newer browser.
loading-retry = Try again
loading-missing = This file did not arrive:
screen-missing = Puzzles, review and analysis could not be loaded. Check the connection.
screen-failed = That could not be opened.
storage-persistent = The browser keeps your games until you clear its data.
storage-clearable = The browser may clear your games: back them up under My games.
storage-game-not-kept = The finished game could not be added to My games yet. Use “Save PDN” to be sure of it.
offline-storing = Storing the game for use offline…
offline-ready = Works offline
offline-failed = Does not work offline yet: storing it failed, and will be tried again.
offline-impossible = Does not work offline in this browser, or at this address.
update-ready = A new version of the game is ready.
address-bad-rule = A draw rule in the address is a number, or “none”:
address-bad-fen = The position in the address cannot be opened: { $causes }{ at-column }.

## A new game.

new-game = New game
new-start = Start
new-opponent = Opponent
new-about-easy = The bot moves at random.
new-about-medium = The bot sees simple traps.
new-about-hard = The bot looks three moves ahead.
new-about-master = The engine, at three strengths.
new-about-two-players = Take turns on this device.
new-master = Master
new-strength = Strength
new-master-1 = Strong
new-master-2 = Stronger
new-master-3 = Strongest
new-colors = White moves first. Against the bot, your colour changes with each game.
opening = Opening
opening-free = Free
opening-random = Drawn at random
opening-about = From the table of the Federazione Italiana Dama. The game does not count.
tournament = Tournament game
tournament-summary = A drawn opening, and clocks.
tournament-about = The first three plies are drawn from a table of the Federazione Italiana Dama. 80 plies without progress make a draw, as does the same position for the third time. The game does not count.
tournament-table = Table
tournament-table-of = { $letter } ({ $openings } openings)
tournament-all-tables = All the tables
clock = Clock
clock-increment = { $minutes } min + { $seconds } s
clock-hourly = { $moves } moves an hour
clock-own = Your own
clock-none = None
clock-minutes = Minutes
clock-seconds = Seconds a move

## Questions.

unfinished-title = Replace the unfinished game?
unfinished-text = The saved game is not over. A new one will take its place.
unfinished-yes = Replace it
give-up-title = Give up the unfinished game?
give-up-text = Your game against the bot is not over. Giving it up counts as a loss.
give-up-yes = Give up
resign = Resign
resign-title = Resign the game?
resign-counted = The game ends, and counts as a loss.
resign-uncounted = The game ends, and the bot wins.
resign-side = { color } is to move, and loses by resigning.
leave-title = Leave the game?
leave-text = You have not moved yet, so it has no result. A new game takes its place.
leave-yes = Leave
agree-title = Agree a draw?
agree-text = If both players agree, the game ends in a draw.
agree-yes = We agree

## Options and statistics.

options = Options
option-turn-board = Turn the board
option-turn-board-about = With two players, towards the side to move.
option-numbers = Square numbers
option-numbers-about = From 1 to 32, as in the list of moves.
option-sounds = Sounds
option-sounds-about = For each move, and the end of a game.
statistics = Statistics
statistics-level = Level
statistics-wins = Wins
statistics-draws = Draws
statistics-losses = Losses
statistics-about = Your results against the bot, kept on this device. Two-player games, set-up positions and games from an opening of the table do not count.

## The rules.

rules = Rules
rules-intro = Two players face each other on the dark squares, with twelve men each. Each tries to capture or block all the other’s pieces.
rules-king = A man cannot capture a king
rules-king-text = Only a king can take a king. To a man, a king is simply in the way.
rules-king-caption = The white man cannot jump the king. Its only move is the step to the right.
rules-best = You must make the best capture
rules-best-text = Capturing is compulsory. Where there is a choice, these tests decide, in order:
# An item a line.
rules-best-tests =
    Take the most pieces.
    Capture with a king rather than a man.
    Take the most kings.
    Take a king earliest.
rules-best-note = The last test goes jump by jump: where the first kings tie, the second decide, and so on. This is our reading of the Federazione Italiana Dama’s rule; some programs look only at the first king, or the last.
rules-best-caption = The man on the right could take one piece, so White must take two on the left.
rules-basics = The basics
# An item a line.
rules-basics-points =
    White moves first. A man steps one square diagonally, and only forwards.
    A piece captures by jumping over an enemy next to it, on to the empty square beyond, and goes on while it can. No piece is jumped twice. Men capture only forwards.
    A man that reaches the far row is crowned, and its move ends there. A king moves and captures in all four directions, one square at a time.
    A side with no piece, or no move, has lost.
    After 60 plies (30 moves each) with no capture and no man moved, the game is drawn. In a tournament game it takes 80, and the same position for the third time draws too.
rules-moving = Making a move
rules-moving-text = Drag a piece to where it lands. A capture of several can go straight to its end. Or tap a piece, then each square that it lands on; tap it again to cancel. On a keyboard, Tab visits the squares that can be played and the arrow keys reach them all. Enter or Space taps, and Escape cancels.

## Refusals and notices, by their codes.

code-gameChanged = The game has changed in another tab. This is how it stands now.
code-begun = The game has begun.
save-of =
    { $first ->
        [settings] the options
        [statistics] the statistics
        [bot-game] the game against the bot
        [two-player-game] the two-player game
        [lesson-progress] the progress in lessons
        [practice-game] the practice game
        [repertoire] the repertoire
        [exercise-set] the set of exercises
        [marksheet] the results in exercises
       *[puzzle-progress] the progress in puzzles
    }
code-damaged = The save of { save-of } is damaged. It is set aside in this browser as “draughts:{ $second }”.
code-newer = The save of { save-of } is from a newer version. It is set aside in this browser as “draughts:{ $second }”.
code-notSaved = The game cannot be saved: this browser’s storage is full or blocked. You can play on, but closing the page will lose what is not saved.
