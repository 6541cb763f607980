### Games at a distance.

friend-about = Make a game, and send its link to a friend. Nobody needs an account.
friend-name = Your name
friend-by-lot = By lot
friend-table = Drawn from table { $table }
friend-rules = Draw rule
friend-rules-standard = 60 plies
friend-rules-tournament = Tournament
friend-draw-rule =
    draw after { $plies } quiet plies{ $repetitions ->
        [0] { "" }
       *[other] { " " }or by repetition
    }
clock-absent = No clock
clock-over-days = { $days } days + { $more } a move
friend-create = Make the game
friend-yours = On this device
friend-forget = Forget
friend-forget-about = This device will no longer have your seat. The games stay on the server, and in My games.
friend-copy = Copy
friend-copied = ✓ Copied
friend-waiting = Waiting for an opponent
friend-invitation = Send this link. The first who accepts plays.
friend-empty-seat = Nobody yet
friend-someone = Someone
friend-invited = { $name } invites you to play { color }.
friend-accept = Accept
friend-seat-gone = Someone has accepted already. You are watching.
friend-watching = You are watching.
friend-their-move = Your opponent’s move
friend-you-lose = You lose
friend-clock-waiting = The clocks start once both have moved.
friend-reconnecting = The connection is lost. Trying again…
friend-draw = Offer a draw
friend-draw-asked = Draw offered
friend-draw-offered = Your opponent offers a draw.
friend-draw-accept = Accept the draw
friend-draw-decline = Play on
friend-resign-about = The game ends, and your opponent wins.
friend-rematch = Rematch
friend-rematch-asked = Rematch offered
friend-rematch-accept = Accept the rematch
friend-rematch-open = Go to the rematch
friend-links = Links, and more
friend-watch-link = For those who watch
friend-own-link = Your seat, for another device. Keep it secret.
friend-delete = Delete from the server
friend-delete-about = The game and its names are deleted from the server, for everyone. This cannot be undone.
seat-not-stored = This browser cannot store your seat. Copy your own link before you close the page.

## A club's evening.

evening = A club’s evening
evening-new = Organise an evening
evening-name = Its name
evening-players = The players, one a line
evening-players-rule = Give at least two names, all different.
evening-players-count = { $count } players
evening-return = Return games
evening-return-about = Each pair plays twice, once with each colour.
evening-create = Make the evening
evening-next = Play round { $round }, against { $name }
evening-boards = The boards
evening-not-begun = Not begun
evening-standings = Standings
evening-points = Points
evening-wins = W
evening-draws = D
evening-losses = L
evening-tie_break = SB
evening-points-about = A win has 2 points, and a draw 1. Ties go by the Sonneborn-Berger score (SB), which weighs each result by the opponent’s points.
evening-save = Save all the games as PDN
evening-back = The evening
evening-links = The players’ links
evening-links-about = Give each player their own link. It holds for all their games, and is shown only in the browser that made it.
evening-own-link = Yours, as the organiser. Keep it secret.
evening-renew = New link
evening-renew-about = The old link of { $name } will stop working.
evening-link-replaced = This link is cut short or has been replaced, so you can only watch. Ask the organiser for another.
evening-rule = Set the result
evening-rule-confirm = Confirm
evening-rule-about = For a game that cannot be played out. This ends it, and cannot be undone.
evening-delete = Delete the evening
evening-delete-about = All its games and names are deleted from the server, for everyone. This cannot be undone.

## The server's refusals, by their codes.

server-unreachable = The server cannot be reached.
server-refused = The server has refused: { $cause }.
server-not-found = This is not on the server. It may have been deleted, or never have been played and expired.
server-wrong-secret = This link does not allow that. It may be cut short, or have been replaced.
server-seat-taken = Someone else has accepted first.
server-game-over = The game is over.
server-no-offer = The offer no longer stands.
server-offered-already = You can offer a draw again after the next move.
server-too-many = The server has had too many requests from here. Wait a while.
server-busy = The server is too busy just now.
server-full = The server has no room for more games. Tell whoever runs it.
server-storage = The server cannot store anything just now, so the clocks stand still. Tell whoever runs it.
