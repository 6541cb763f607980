### The board and the rules, for every front end.

color =
    { $color ->
        [white] Bianco
       *[black] Nero
    }
to-move = Muove il { color }
wins = Vince il { color }
draw = Patta
plies =
    { $plies ->
        [one] { $plies } semimossa
       *[other] { $plies } semimosse
    }
moves = Mosse
no-moves = Ancora nessuna mossa.
starting-position = Posizione iniziale
new-position = Nuova posizione
choose-piece = Scegli un pezzo.
choose-square = Scegli una casella illuminata.
next-landing = La presa continua: scegli la prossima casella.
must-capture = Devi prendere, con un pezzo evidenziato.
quiet-plies = { plies } senza progressi; a { $limit } è patta.
bot-thinks = Il bot sta pensando…
your-move = Tocca a te
flip = Gira la damiera
try-again = Riprova
start-again = Ricomincia
step-first = All’inizio
step-previous = Mossa precedente
step-next = Mossa successiva
step-last = Alla fine
bad-position = La posizione non è valida: { $causes }{ at-column }.
at-column =
    { $column ->
        [0] { "" }
       *[other] { " " }(colonna { $column })
    }

## What a screen reader says.

board = Damiera. Le frecce spostano da una casella all’altra.
diagram = Diagramma. Bianco: { $white }. Nero: { $black }. { to-move }.
diagram-king = dama in { $square }
diagram-none = nessun pezzo
diagram-arrows = Frecce: { $routes }.
diagram-marks = Caselle evidenziate: { $squares }.
square-empty = vuota
piece =
    { $piece ->
        [w] pedina bianca
        [b] pedina nera
        [W] dama bianca
       *[B] dama nera
    }
square-selected = selezionata
square-landed = già raggiunta
square-target = raggiungibile
square-jumped = scavalcata
square-movable = può muovere
square-last = ultima mossa
route-to = a
spoken-move =
    Il { color } ha mosso da { $route }{ $captures ->
        [0] { "" }
       *[other] , prendendo in { $captured }
    }{ $crowns ->
        [0] { "" }
       *[other] , e ha fatto dama
    }.

## Why a game ended. The colour is the loser's.

reason-no_pieces = Il { color } non ha più pezzi.
reason-no_move = Il { color } non ha più mosse.
reason-resignation = Il { color } ha abbandonato.
reason-no_progress = { plies } senza prese e senza mosse di pedina.
reason-repetition = La stessa posizione si è ripetuta troppe volte.
reason-agreement = La partita è patta per accordo.
reason-time = Il { color } ha esaurito il tempo.
reason-forfeit = Il { color } ha perso a tavolino.
reason-adjudication = Il risultato è stato deciso dall’arbitro.

## Solving a problem.

puzzle-find = Trova la mossa migliore.
puzzle-right = È la mossa giusta!
puzzle-go-on = Bene. Continua
puzzle-answered = Il { color } ha risposto { $move }.
puzzle-wrong = { $move } non va
puzzle-not-solution = Non è la mossa della soluzione.
puzzle-success =
    { $success ->
        [flawless] Risolto!
        [hinted] Risolto, con un suggerimento
        [missed] Risolto, ma non al primo colpo
       *[shown] Ecco la soluzione
    }
task-capture = Trova la presa che non restituisce nulla.
task-defence = Trova l’unica mossa che non perde pezzi.
exercise-task =
    { $theme ->
        [rescue] Il { color } muove e patta.
        [capture] { to-move }. { task-capture }
        [defence] { to-move }. { task-defence }
       *[other] Il { color } muove e vince.
    }
puzzle-hint = Suggerimento
puzzle-hint-piece = Muovi il pezzo della casella { $square }.
puzzle-hint-move = Muovi da { $route }.

## The rules that a move can break, by their codes.

code-gameOver = La partita è finita.
code-noPiece = Non c’è nessun pezzo nella casella { $first }.
code-occupied = La casella { $first } è occupata.
code-wrongTurn = Quel pezzo è dell’avversario.
code-captureCompulsory = La presa è obbligatoria.
code-mostPieces = C’è una presa migliore: devi prendere il maggior numero di pezzi.
code-byKing = C’è una presa migliore: a parità di pezzi, devi prendere con la dama.
code-mostKings = C’è una presa migliore: a parità di pezzi, devi prendere più dame.
code-earliestKing = C’è una presa migliore: a parità di tutto, devi prendere prima la dama.
code-manCapturesKing = La pedina non può prendere la dama.
code-unfinishedCapture = La presa non è finita: va completata.
code-manGoesBack = La pedina non può tornare indietro.
code-crowningEndsMove = La mossa della pedina finisce dove diventa dama.
code-nothingToCapture = Lì non c’è nessun pezzo da prendere.
code-jumpedTwice = Nessun pezzo si scavalca due volte.
code-unreachable = Un pezzo muove di una casella in diagonale, o ne scavalca uno adiacente.
code-blocked = Questo pezzo è bloccato.
code-landingSkipped = La presa si indica un salto alla volta.
code-botToMove = Tocca al bot.
code-notSolving = Adesso non c’è una mossa da trovare.

## What is wrong with a FEN. Several may stand in one sentence.

side-in-fen =
    { $first ->
        [White] il Bianco
       *[Black] il Nero
    }
code-fenTooLong = è troppo lunga
code-fenUnexpected = carattere inatteso «{ $second }»; la forma è W:W21,K30:B1,K9
code-fenEndsEarly = il testo è incompleto; la forma è W:W21,K30:B1,K9
code-noSuchSquare = la casella { $first } non è tra 1 e 32
code-squareTwice = la casella { $first } è usata due volte
code-backwardRange = l’intervallo { $first }-{ $second } è al contrario
code-colorTwice = { side-in-fen } è elencato due volte
code-colorMissing = { side-in-fen } non è elencato
code-tooManyPieces = { side-in-fen } ha più di 12 pezzi
code-manOnCrowningRow = la pedina in { $first } è sulla riga di promozione (una dama si scrive K{ $first })
