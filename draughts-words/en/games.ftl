### The player's games on the page, and the backup.

games = My games
games-count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
games-known =
    { $known ->
        [0] { "" }
       *[other] ; { $known } there already
    }
collection-kept = My games
none-kept = No games yet. Each game that you finish comes here. You can also open a PDN file, or drop it on the page: nothing leaves this device.
games-draft = Draft
games-draft-about = your notes on a game that you have not kept
games-file-about = A file’s games join yours only when you keep them.
games-last-file = Show the last file: { $name }
games-leave-file = Show my games
games-explore = Explore these
games-failed = The games could not be read. Reload the page, and try again.
games-keep-file = Keep all in my games
games-keeping = Keeping the games…
games-kept = { games-count } added to your games{ games-known }.
games-export = Export all
games-export-found = Export those found
games-exported = The file has these games, as PDN. “Back up everything” also saves the reviews and all the rest.
games-differs = Differs at: { $words }
games-delete = Delete
games-delete-all = Delete all
games-delete-found = Delete those found
games-manage = Export, delete and back up
games-delete-about = { games-count } will be deleted from this browser, with any notes. This cannot be undone.
games-summary =
    { $name }: { games-count }{ $drafts ->
        [0] { "" }
        [one] , 1 draft
       *[other] , { $drafts } drafts
    }{ $faulty ->
        [0] { "" }
       *[other] , { $faulty } with a fault
    }
games-found =
    { $count ->
        [0] none found
       *[other] { $count } found
    }
games-more = Show more
game-round = Round { $round }
game-opening = Opening { $opening }
game-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
game-mentions = Line { $line }: { $moves } is mentioned, and not played.
game-narrates = Line { $line }: { $moves } is only narrated, and is taken to end the game.

## Searching.

filter-words = Search
filter-more = More filters
filter-any = Any
filter-player = Player
filter-color = Their colour
filter-outcome = Their result
filter-won = Won
filter-drawn = Drawn
filter-lost = Lost
filter-since = From the year
filter-until = To the year
filter-kind = Show
filter-kept = Only kept games
filter-drafts = Only drafts
filter-event = Event
filter-round = Round
filter-result = Result
filter-position = Position (FEN)
filter-faults = Only the faults
filter-faults-about = Each with its line in the file.

## Files and pasted text.

file-choose = Choose a file
file-reading = { $name }: reading…
file-unreadable = { $name }: the file cannot be read.
file-not-games = { $name }: This is not a file of games.
file-too-large = { $name }: the file is over { $megabytes } MB. Split it first.
paste = Paste games
paste-label = One or more games, as PDN or as printed
paste-open = Open
paste-open-anyway = Open as it is
paste-name = Pasted text
candidates = Choose the move that was meant:

## The browser's database.

store-full = The browser’s storage is full, so this was not stored. The games already kept are safe.
store-blocked = The browser blocks its storage, so games cannot be kept.
store-newer = Your games were stored by a newer version of this page, and are left as they are. Reload to update.
store-unsaved = Use “Save PDN” before you close this tab.

## The backup.

backup-save = Back up everything
backup-restore = Restore a backup
backup-persistent = The browser keeps your games, statistics and puzzles until you clear its data. A backup also takes them to another device.
backup-clearable = The browser may clear your games, statistics and puzzles; Safari does after a week unused. Keep a backup.
backup-saved = The backup has your games, drafts, reviews, repertoire, statistics, puzzles, options and games in play.
backup-without-games = The stored games could not be read, so this backup lacks them. Reload the page, and try again.
backup-failed = The browser blocks its storage, so no backup could be made.
backup-restored = The backup is restored: { games-count } added or updated{ games-known }.
backup-unseated =
    A game is in play here, so { $count ->
        [one] 1 unfinished game
       *[other] { $count } unfinished games
    } went to My games.
backup-partly-unreadable = Part of its statistics, puzzles, options or games in play could not be read.
backup-interrupted = The browser’s storage is full or blocked, so not all was restored. Nothing is lost: make room, and restore again.
backup-damaged = { $name }: the backup is damaged or cut short. Nothing was changed.
backup-newer = { $name }: the backup is from a newer version of this page. Reload to update.
