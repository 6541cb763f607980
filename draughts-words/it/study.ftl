### The page's study board.

stop = Ferma
analyse = Analizza
loading-tables = Caricamento delle tabelle dei finali…
outlook-level = Posizione equilibrata
outlook-better = Vantaggio del { color }
outlook-should-win = Il { color } dovrebbe vincere
study-untitled = Partita
study-player = Giocatore
study-tools = Sulla posizione
tab-engine = Motore
tab-review = Revisione
tab-explorer = Esplora
tab-notes = Note
edit-promote = Promuovi
edit-delete = Elimina
edit-undo = Annulla
edit-redo = Ripeti
edit-revert = Scarta tutto
edit-promote-about = Scambia questa variante con quella da cui parte
edit-delete-about = Elimina da questa mossa in poi
edit-revert-about = Scarta tutte le modifiche
study-ahead = La variante continua: { $moves }
study-keep = Aggiungi alle mie
study-kept = ✓ Tra le mie partite
study-print = Per la stampa
study-start = Posizione iniziale
study-waits-for-review = Revisione…
study-saved-without-review = La revisione non era finita, quindi manca nel file.

## Reviews.

review-about = Il motore cerca gli errori della linea principale.
review-begin = Rivedi la partita
review-running = Revisione in corso…
review-stopped = La revisione è ferma.
review-no-moves = Questa partita non ha mosse.
review-inaccuracy = Motore: imprecisione
review-mistake = Motore: errore
review-blunder = Motore: errore grave
review-better = Era meglio
review-faultless = Il motore non ha trovato errori.
review-turning-point = Mossa perdente del { color }:
review-retry-title = Riprova dalla mossa perdente
review-turned-here = Qui si decide la partita.
review-lostFromStart = Il { color } era in difficoltà fin dall’inizio.
review-levelAtEnd = Il { color } ha perso in una posizione pari.
review-aheadAtEnd = Il { color } ha perso in una posizione di vantaggio.
review-previous = Errore precedente
review-next = Errore successivo
review-tally =
    { color }: { $mistakes ->
        [one] 1 errore
       *[other] { $mistakes } errori
    }, { $blunders ->
        [one] 1 errore grave
       *[other] { $blunders } errori gravi
    }, { $inaccuracies ->
        [one] 1 imprecisione
       *[other] { $inaccuracies } imprecisioni
    }
review-graph = Grafico della valutazione, mossa per mossa

## Notes and tags.

notes-comment = Il tuo commento
notes-before = Commento prima della mossa
notes-mark = Il tuo giudizio
mark-brilliant = Ottima
mark-good = Buona
mark-interesting = Interessante
mark-dubious = Dubbia
mark-bad = Cattiva
mark-very-bad = Pessima
tags = Dati
tag =
    { $name ->
        [White] Bianco
        [Black] Nero
        [Result] Risultato
        [Event] Torneo
        [Site] Luogo
        [Date] Data
        [Round] Turno
       *[other] { $name }
    }
tags-date-pattern = AAAA.MM.GG
tags-new-name = Un altro tag
tags-new-value = Il suo valore
tags-done = Fatto

## The explorer.

explorer-fetching = Caricamento del libro…
explorer-failed = Impossibile caricare il libro.
explorer-estimates = I punteggi sono stime del libro, per il Bianco.
explorer-best = migliore
explorer-losing = perdente
explorer-ended = Finite qui
explorer-narrow = Filtra
explorer-narrow-title = Quali partite contare
explorer-narrow-done = Applica
explorer-widen = Conta tutte le mie partite
explorer-file = { games-count } del file
explorer-out-of-book = Questa posizione non è nel libro.
explorer-games =
    { $count ->
        [one] 1 mia partita
       *[other] { NUMBER($count, useGrouping: "true") } mie partite
    }
explorer-results = Vinte dal Bianco: { $white }; patte: { $draws }; vinte dal Nero: { $black }

## The engine's lines.

analysis-lines = Varianti migliori. Scegli una mossa per giocare la variante fin lì.
analysis-whole-line = Tutta la variante
analysis-searching = Ricerca in corso…
analysis-speed = Posizioni al secondo: { $nodes }
analysis-paused = Il motore è in pausa.
analysis-resume = Riprendi
analysis-ended = Ricerca conclusa.
analysis-from-tables = Dalle tabelle dei finali.
analysis-exact = Risultato esatto
analysis-depth = Profondità { $depth }
analysis-within = entro { plies }
analysis-in = in { $plies }
analysis-at-most = ≤ { $plies }
analysis-about = ~ { $plies }
analysis-line-length = Questa variante dura { plies }; col gioco migliore la durata può cambiare.
analysis-plies-left = { plies } al limite
study-exercise = Crea un esercizio
copy-link = Copia link
copy-position = Link alla posizione
link-copied = Link copiato.
link-by-hand = Il browser non dà accesso agli appunti. Copia il link da qui:
play-on = Gioca da qui
play-on-title = Gioca da qui contro il bot
play-on-color = Giochi con il
play-on-about =
    Muove il { color }{ $plies ->
        [0] { "" }
       *[other] , dopo { plies } senza progressi
    }. La partita non viene conteggiata.

## Setting a position up.

set-up = Imposta
set-up-title = Imposta una posizione
set-up-palette = Pezzo da mettere sulla damiera
set-up-eraser = Togli i pezzi
set-up-hint = Scegli un pezzo, poi tocca le sue caselle.
set-up-empty = La damiera è vuota. Scegli un pezzo, poi tocca le sue caselle.
set-up-turn = Chi muove
set-up-clear = Svuota
set-up-reset = Iniziale
set-up-resume = Riprendi la posizione non finita
