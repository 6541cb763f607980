### Preparing for a tournament.

prepare-ballots = Aperture
prepare-opponents = Avversari
prepare-repertoire = Repertorio
as-color = Con il { color }
results = Vinte: { $wins }; patte: { $draws }; perse: { $losses }
from-set-up = Da una posizione:

## Ballots.

ballots-table = Tabella
ballots-all = Tutte
ballots-name = Il mio nome nei file di partite
ballots-about = Il grado della federazione pende per il Bianco (B) o per il Nero (N). Il giudizio è una stima del libro. Nei tuoi risultati contano le partite contro il bot e quelle con il tuo nome.
ballots-grade = Grado { $grade } · tabella { $tables }

## Opponents.

opponents-search = Nome di un avversario
opponents-none = Aggiungi un file alle tue partite, e qui compariranno i suoi giocatori.
opponents-show = Mostra «{ $name }»
opponent-none = Questo giocatore non è in nessuna delle tue partite.
opponent-names = Contati insieme: { $names }
opponent-games = Le sue partite
opponent-explore = Esplora con il { color }
opponent-ballots = Per apertura
opponent-departures = Dove esce dal libro
opponent-no-departures = Non ne esce mai per primo, fin dove il libro arriva.
opponent-book-move = il libro gioca { $move }
opponent-turns = Dove si sono decise le sue partite
opponent-reviewed = Riviste: { $done } su { $count }.
opponent-latest = Si considerano solo le ultime { $count } aggiunte.
opponent-lost-by = Persa con { $move }
opponent-won-after = Vinta dopo { $move }
opponent-better = era meglio { $move }
reviews-begin = Rivedi queste partite
reviews-running = Revisione in sottofondo: { $done } su { $total }. Ogni revisione resta salvata.
reviews-failed = Il motore o la memoria non funziona. Le revisioni fatte restano salvate.

## The repertoire.

repertoire-none = Ancora nessuna variante. Apri un’apertura o una posizione, e scegli «Repertorio» nella scheda Esplora. Oppure aggiungi un file PDN.
repertoire-workload = Da ripassare: { $due } · nuove: { $new } · più avanti: { $later }
repertoire-drill = Allenati
repertoire-browse = Sfoglia
repertoire-file = Aggiungi un file PDN
repertoire-clear = Elimina tutto
repertoire-clear-about = Tutte le tue varianti con il { color } saranno eliminate, con i progressi dell’allenamento. Non si può annullare.
repertoire-added =
    { $count ->
        [0] Nessuna mossa nuova, a parte le tue eventualmente segnate con ?, ?? o ?!.
        [one] 1 mossa aggiunta al repertorio.
       *[other] { $count } mosse aggiunte al repertorio.
    }
repertoire-faulty = Da { games-count } con un errore è stata presa solo la parte valida.
repertoire-flaws = Mosse deboli
repertoire-no-flaws = Nessuna trovata.
repertoire-gaps = Risposte probabili senza seguito
repertoire-chance = circa { $percent }% delle partite con questa apertura
repertoire-other-ballot = un’altra apertura
repertoire-played = in { $count } delle mie partite
repertoire-checking = Il motore controlla le posizioni fuori dal libro. Ne restano: { $count }.
repertoire-estimates = Sono stime, ricavate dal libro, da brevi ricerche e dalle tue partite.
repertoire-lines = Varianti
repertoire-delete-line = Elimina questa variante
repertoire-delete-about = Saranno eliminate le mosse che appartengono solo a questa variante.
repertoire-mark = Nel mio repertorio con il { color }
repertoire-what = Che cosa fare
repertoire-add-line = Aggiungi la variante fin qui
repertoire-add-book = Aggiungila, con il seguito migliore del libro
repertoire-add-all = Aggiungi tutte le mosse e le varianti
repertoire-add-all-about = Restano fuori le tue mosse segnate con ?, ?? o ?!.
repertoire-remove = Togli { $move }, e ciò che segue
repertoire-save = Salva

## The drill.

drill-ask = Qual è la tua mossa?
drill-missed = Nel tuo repertorio c’è { $moves }
drill-play-it = Giocala per continuare. Tornerà presto.
drill-line-done = Variante completata
drill-all-done = Nulla da ripassare
drill-next-due = Prossimo ripasso: { $when }.
drill-show = Mostra la mossa
drill-next = Prossima variante
drill-anyway = Ripassa tutto
