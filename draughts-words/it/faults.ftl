### What is wrong with a game's text, by the codes of its faults.

fault-place = Riga { $line }, colonna { $column }
fault-meant = Probabilmente è un refuso per { $move }.
code-noGame = Qui non c’è nessuna partita.
code-secondGame = Qui c’è più di una partita.
code-overLimit = La partita è troppo lunga, o ha troppi tag o troppe varianti annidate.
code-strayBrace = Questa { "}" } non chiude nessun commento.
code-openComment = Il commento non è chiuso da { "}" }.
code-strayParenthesis = Questa ) non chiude nessuna variante.
code-openVariation = La variante non è chiusa da ).
code-openSetUp = Il comando di impostazione non è chiuso da /.
code-strayMark = ! e ? devono seguire una mossa.
code-twoEncodings = Una parte del file è in UTF-16 e un’altra no. Salva ogni file in UTF-8 prima di unirli.
code-badGlyph = Un simbolo si scrive con $ e un numero fino a 65535.
code-badTag = Un tag si scrive [Nome "valore"].
code-strayWord = "{ $first }" non è una mossa, un numero di mossa o un risultato; i commenti vanno tra graffe.
code-otherVariant = Il tag GameType indica un gioco diverso dalla dama italiana.
code-probablyOther =
    La mossa non è valida nella dama italiana; probabilmente è una partita di { $firstKey ->
        [English-checkers] dama inglese
        [international-draughts] dama internazionale
       *[other] un’altra specialità
    }.
code-twoResults = Il risultato è indicato sia come { $first } sia come { $second }.
code-twoPositions = Ci sono due tag FEN diversi.
code-twoReadings =
    Il testo si può leggere in due modi: { $firstKey ->
        [none] nessuna mossa
       *[other] { $first }
    }, oppure { $secondKey ->
        [none] nessuna mossa
       *[other] { $second }
    }.
code-noPosition = Le mosse partono da un diagramma che nel testo non c’è. Scrivi la posizione sopra le mosse, come FEN o così: "Bianco: pedine 22, 23; dama 14 - Nero: pedine 1, 2".
code-noCapture = La X indica una presa, ma qui non ce ne sono.
code-italianMoves = Il tag GameType indica un altro gioco, ma le mosse sono valide nella dama italiana, che è GameType 22.
code-badFen = Il FEN è sbagliato:
code-illegalMove = { $first } non è una mossa valida.
code-ambiguousMove = { $first } è ambigua; scrivi tutto il percorso: { $second }.
code-offTheBoard = La casella { $first } non è tra 1 e 32.
code-unreadableMove = La mossa è illeggibile; scrivila come 22-18 o 22x13.
code-noSolution = Il problema non ha una soluzione: scrivi le mosse dopo la posizione.

## What an edit cannot do.

code-runawayComment = Un commento non può avere una riga di tag.
code-tagName = Il nome di un tag è una lettera dalla A alla Z, seguita da altre lettere, cifre o _.
code-reservedTag = Il risultato ha il suo campo, e i tag FEN e GameType dipendono dalla partita.

## What is wrong with a set of exercises.

code-badPuzzles = Il file di problemi ha un errore: { $first }
code-tooManyExercises = Ci sono più di { $first } esercizi.
code-badLink = Il link è rovinato o incompleto. Chiedilo di nuovo, oppure chiedi il file.
code-newerLink = Il link viene da una versione più recente. Ricarica la pagina.
code-repertoireFull = Non è stato aggiunto nulla: un repertorio ha al massimo { $first } mosse per colore.
