### The terminal's game and puzzles.

terminal-commands =
    help aiuto
    moves mosse
    board damiera
    resign abbandona abbandono
    draw patta
    turn gira
    on sì si
    off no
    new nuova
    stats statistiche
    undo annulla
    quit esci
    hint suggerimento
    next prossimo
    grade grado
    solution soluzione
    easy facile
    medium medio
    hard difficile
terminal-unknown = Non è una mossa né un comando. Scrivi `aiuto` per l’elenco.
terminal-yes-no = [s/N]
terminal-legal-moves = mosse possibili: { $moves }

## What English says in the errors' own words.

code-notStarted = Non è iniziata nessuna partita.
code-botDeclinesDraw = Il bot non accetta patte.
code-unfinished = Una nuova partita sostituisce quella in corso.
code-countsAsLoss = Lasciare la partita in corso conta come una sconfitta.

## The game.

terminal-game-help =
    Scrivi una mossa, come 22-18, 22x13x6 o 22x6, oppure:
      mosse             elenca le mosse possibili
      damiera           mostra di nuovo la damiera
      fen               mostra la posizione come FEN
      pdn [FILE]        mostra la partita come PDN, o la aggiunge a un file
      abbandona         dà partita vinta all’avversario
      patta             concorda la patta (due giocatori)
      gira sì|no        gira la damiera verso chi muove (due giocatori)
      nuova [LIVELLO]   nuova partita: facile, medio, difficile, o da master-1 a master-3
      statistiche       mostra i tuoi risultati contro il bot
      esci              lascia la partita dov’è
terminal-game-welcome = Scrivi una mossa con le sue caselle, come 22-18 o 10-14, oppure scrivi `aiuto`.
terminal-game-ended = Scrivi `nuova` per giocare ancora, `pdn FILE` per salvare la partita, oppure `esci`.
terminal-not-kept = Dopo --fen, niente viene salvato o contato finché non esci.
terminal-resuming = Riprende la partita salvata. Scrivi `nuova` per lasciarla.
terminal-keeps-rules = Mantiene le regole di patta con cui è iniziata.
terminal-start = Iniziare una nuova partita?
terminal-no-undo = Una mossa non si può ritirare.
terminal-no-level = I livelli sono facile, medio, difficile, e da master-1 a master-3.
terminal-added = La partita è stata aggiunta a { $file }.
terminal-not-added = La partita non è stata scritta: { $file }: { $cause }
terminal-resign-counts = L’abbandono conta come una sconfitta.
terminal-resign = Abbandonare?
terminal-agree = Entrambi i giocatori accettano la patta?
terminal-level =
    { $level ->
        [easy] facile
        [medium] medio
        [hard] difficile
       *[other] { $level }
    }
terminal-you = { color } (tu)
terminal-bot = { color } (bot { terminal-level })
terminal-last-move = Ultima mossa: { color } { $move }
terminal-opening = Apertura { $number }: { $moves }
terminal-must-capture = { to-move }, e deve prendere.
terminal-over = Partita finita: { $result }. { $ending }.
terminal-won =
    { $reason ->
        [no-pieces] { wins }: il { $loser } non ha più pezzi
        [no-move] { wins }: il { $loser } non ha più mosse
        [resignation] { wins } per abbandono
        [time] { wins } per il tempo
       *[other] { wins }
    }
terminal-drawn =
    { $reason ->
        [no-progress] Patta: { $plies } semimosse senza progressi
        [repetition] Patta per ripetizione
        [agreement] Patta per accordo
       *[other] Patta
    }
terminal-statistics = livello    vinte  patte  perse

## Puzzles.

terminal-puzzle-help =
    Scrivi una mossa, come 22-18, 22x13x6 o 22x6, oppure:
      suggerimento  indica il pezzo da muovere; la seconda volta, la mossa
      soluzione     mostra tutta la linea
      prossimo      passa a un altro problema
      grado N       continua da questo grado, da 1 a 5
      mosse         elenca le mosse possibili
      damiera       mostra di nuovo la damiera
      fen           mostra la posizione come FEN
      esci          esce; i progressi sono salvati
terminal-puzzle-welcome = Scrivi una mossa con le sue caselle, come 22-18, oppure scrivi `aiuto`.
terminal-puzzle = Problema { $id }, grado { $grade }    Risolti: { $solved } su { $total }
terminal-theme =
    Tema: { $theme ->
        [rescue] salvataggio
        [ending] finale
        [breakthrough] sfondamento
        [sacrifice] tiro
        [trap] trappola
        [capture] presa
        [defence] difesa
       *[other] priorità di presa
    }.
terminal-next = Premi Invio per il prossimo.
terminal-task =
    { to-move }. { $theme ->
        [rescue] Trova la mossa che salva la partita.
        [capture] { task-capture }
        [defence] { task-defence }
       *[other] Trova la mossa che vince.
    }
terminal-solved =
    { $success ->
        [flawless] Risolto.
        [hinted] Risolto, con un suggerimento.
        [missed] Risolto, ma non al primo colpo: tornerà più avanti.
       *[shown] La soluzione è { $line }.
    }
terminal-answers = Bene. Il { color } risponde { $move }. Continua.
terminal-hint-move = La mossa è { $move }.
terminal-already-solved = Il problema è risolto.
terminal-no-grade = I gradi vanno da 1 a 5.
terminal-as-good = { $move } vale quanto la mossa del problema.
terminal-refuted = { $move } non va: segue { $line }, e { $outlook }. Riprova.
terminal-score = la valutazione per il { color } è { $score }
terminal-lost = il { color } perde
terminal-not-enough = non basta
