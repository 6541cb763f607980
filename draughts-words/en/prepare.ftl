### Preparing for a tournament.

prepare-ballots = Ballots
prepare-opponents = Opponents
prepare-repertoire = Repertoire
as-color = As { color }
results = { $wins } won, { $draws } drawn, { $losses } lost
from-set-up = From a position:

## Ballots.

ballots-table = Table
ballots-all = All
ballots-name = My name in files of games
ballots-about = The federation’s grade leans to White (B) or Black (N), or is even (PARI). The verdict is the book’s estimate. Your results count the games against the bot, and those under your name.
ballots-grade = Grade { $grade } · table { $tables }

## Opponents.

opponents-search = An opponent’s name
opponents-none = Add a file of games to My games, and its players appear here.
opponents-show = Show “{ $name }”
opponent-none = None of your games has this player.
opponent-names = Counted together: { $names }
opponent-games = Their games
opponent-explore = Explore as { color }
opponent-ballots = By ballot
opponent-departures = Where they leave the book
opponent-no-departures = They never leave it first, as far as it goes.
opponent-book-move = the book plays { $move }
opponent-turns = Where their games turned
opponent-reviewed = { $done } of { games-count } reviewed.
opponent-latest = Only the { $count } that were added last are looked at.
opponent-lost-by = Lost by { $move }
opponent-won-after = Won after { $move }
opponent-better = better was { $move }
reviews-begin = Review these games
reviews-running = Reviewing in the background: { $done } of { $total }. Each review is kept.
reviews-failed = The engine or the storage has failed. The reviews so far are kept.

## The repertoire.

repertoire-none = No lines yet. Open a ballot or any position, and choose “Repertoire” in the explorer. Or add a PDN file.
repertoire-workload = { $due } due · { $new } new · { $later } for later
repertoire-drill = Drill
repertoire-browse = Browse
repertoire-file = Add a PDN file
repertoire-clear = Delete all
repertoire-clear-about = All your lines as { color } will be deleted, with what the drill knows of them. This cannot be undone.
repertoire-added =
    { $count ->
        [0] No move is new, but for any of your own that are marked ?, ?? or ?!.
        [one] 1 move is added to your repertoire.
       *[other] { $count } moves are added to your repertoire.
    }
repertoire-faulty = Only the sound part was taken from { games-count } with a fault.
repertoire-flaws = Unsound moves
repertoire-no-flaws = None found.
repertoire-gaps = Likely replies with no answer
repertoire-chance = about { $percent }% of this ballot’s games
repertoire-other-ballot = another ballot
repertoire-played = in { $count } of my games
repertoire-checking = The engine is checking the positions beyond the book: { $count } left.
repertoire-estimates = These are estimates, from the book, short searches and your games.
repertoire-lines = Lines
repertoire-delete-line = Delete this line
repertoire-delete-about = The moves that belong to this line alone will be deleted.
repertoire-mark = In my repertoire as { color }
repertoire-what = What to do
repertoire-add-line = Add the line to here
repertoire-add-book = Add it, with the book’s best line from here
repertoire-add-all = Add all the moves and variations
repertoire-add-all-about = Your own moves marked ?, ?? or ?! are left out.
repertoire-remove = Take out { $move }, and what follows it
repertoire-save = Save

## The drill.

drill-ask = What is your move?
drill-missed = Your repertoire has { $moves }
drill-play-it = Play it to go on. It will come up again soon.
drill-line-done = That line is done
drill-all-done = Nothing is due
drill-next-due = The next position is due: { $when }.
drill-show = Show the move
drill-next = Next line
drill-anyway = Go through all
