### The page's first screen.

title = Dama italiana
cancel = Annulla
close = Chiudi
dismiss = Chiudi l’avviso
back = Indietro
reload = Ricarica
you = Tu
level =
    { $level ->
        [easy] Facile
        [medium] Medio
        [hard] Difficile
        [master-1] Maestro 1
        [master-2] Maestro 2
       *[master-3] Maestro 3
    }
bot = Bot · { level }
modes = Modalità di gioco
mode-bot = Contro il bot
mode-two_players = Due giocatori
pieces-left =
    { $count ->
        [one] pezzo rimasto
       *[other] pezzi rimasti
    }
moves-of-opening = Mosse · apertura { $opening }
save-pdn = Salva PDN
file-name = partita
review-game = Rivedi
you-win = Hai vinto!
bot-wins = Vince il bot
stake-counts = Conta nelle statistiche
stake-friendly = Non conta nelle statistiche
looking-back = Stai rivedendo: semimossa { $shown } di { $plies }
clock-about = Gli orologi partono con la tua prima mossa, e si fermano quando la partita è chiusa o non è in vista. Perde chi esaurisce il tempo.
clock-waiting = Gli orologi partono con la tua prima mossa.
clock-to-go = ancora { $moves }
clock-days = { $days }g { $hours }h
welcome = Non hai mai giocato?
welcome-learn = Segui il corso
engine-master-waits = Il Maestro è in attesa
engine-fetching = Caricamento del motore…
engine-failed = Impossibile caricare il motore. Controlla la connessione, o aggiorna il browser.

## A screen with a message `menu-NAME` has a button beneath the game, in this order.

menu-learn = Impara
menu-puzzles = Problemi
menu-study = Analisi
menu-games = Partite
menu-prepare = Preparazione
menu-friend = Gioca con un amico

## Loading, storing and updating.

loading = Caricamento…
loading-slow = Il caricamento continua. La connessione è lenta.
loading-failed = Il gioco non è partito. Controlla la connessione, o prova un browser più recente.
loading-retry = Riprova
loading-missing = Questo file non è arrivato:
screen-missing = Impossibile caricare i problemi, la revisione e l’analisi. Controlla la connessione.
screen-failed = Impossibile aprire questa schermata.
storage-persistent = Il browser conserva le tue partite finché non ne cancelli i dati.
storage-clearable = Il browser può cancellare le tue partite: fanne un backup da «Partite».
storage-game-not-kept = Non è stato ancora possibile aggiungere la partita finita alle tue. Usa «Salva PDN» per non perderla.
offline-storing = Salvataggio del gioco per l’uso offline…
offline-ready = Funziona offline
offline-failed = Non funziona ancora offline: il salvataggio non è riuscito, e verrà ritentato.
offline-impossible = Non funziona offline in questo browser, o a questo indirizzo.
update-ready = È pronta una nuova versione del gioco.
address-bad-rule = Una regola di patta nell’indirizzo è un numero, o «none»:
address-bad-fen = Impossibile aprire la posizione nell’indirizzo: { $causes }{ at-column }.

## A new game.

new-game = Nuova partita
new-start = Inizia
new-opponent = Avversario
new-about-easy = Il bot muove a caso.
new-about-medium = Il bot vede i tiri più semplici.
new-about-hard = Il bot guarda tre mosse avanti.
new-about-master = Il motore, con tre gradi di forza.
new-about-two-players = A turno, su questo dispositivo.
new-master = Maestro
new-strength = Forza
new-master-1 = Forte
new-master-2 = Più forte
new-master-3 = Fortissimo
new-colors = Muove per primo il Bianco. Contro il bot, cambi colore a ogni partita.
opening = Apertura
opening-free = Libera
opening-random = Sorteggiata
opening-about = Dalla tabella della Federazione Italiana Dama. La partita non viene conteggiata.
tournament = Partita di torneo
tournament-summary = Apertura sorteggiata e orologi.
tournament-about = Le prime tre semimosse sono sorteggiate da una tabella della Federazione Italiana Dama. È patta dopo 80 semimosse senza progressi, o alla terza volta della stessa posizione. La partita non viene conteggiata.
tournament-table = Tabella
tournament-table-of = { $letter } ({ $openings } aperture)
tournament-all-tables = Tutte le tabelle
clock = Orologio
clock-increment = { $minutes } min + { $seconds } s
clock-hourly = { $moves } mosse all’ora
clock-own = A scelta
clock-none = Nessuno
clock-minutes = Minuti
clock-seconds = Secondi a mossa

## Questions.

unfinished-title = Sostituire la partita in corso?
unfinished-text = La partita salvata non è finita. Quella nuova prenderà il suo posto.
unfinished-yes = Sostituisci
give-up-title = Abbandonare la partita in corso?
give-up-text = La partita contro il bot non è finita. Abbandonarla conta come una sconfitta.
give-up-yes = Abbandona
resign = Abbandona
resign-title = Abbandonare la partita?
resign-counted = La partita finisce e conta come una sconfitta.
resign-uncounted = La partita finisce e vince il bot.
resign-side = Tocca al { color }, che abbandonando perde la partita.
leave-title = Lasciare la partita?
leave-text = Non hai ancora mosso, quindi non c’è un risultato. Una nuova partita prende il suo posto.
leave-yes = Lascia
agree-title = Concordare la patta?
agree-text = Se entrambi i giocatori sono d’accordo, la partita finisce in parità.
agree-yes = D’accordo

## Options and statistics.

options = Opzioni
option-turn-board = Gira la damiera
option-turn-board-about = In due, verso chi deve muovere.
option-numbers = Numeri delle caselle
option-numbers-about = Da 1 a 32, come nell’elenco delle mosse.
option-sounds = Suoni
option-sounds-about = Per ogni mossa, e a fine partita.
statistics = Statistiche
statistics-level = Livello
statistics-wins = Vinte
statistics-draws = Patte
statistics-losses = Perse
statistics-about = I tuoi risultati contro il bot, conservati su questo dispositivo. Le partite a due e quelle da una posizione impostata o da un’apertura della tabella non contano.

## The rules.

rules = Regole
rules-intro = Due giocatori si affrontano sulle caselle scure, con dodici pedine a testa. Ognuno cerca di prendere o bloccare tutti i pezzi dell’altro.
rules-king = La pedina non può prendere la dama
rules-king-text = Solo una dama può prendere una dama. Per una pedina, la dama è soltanto un ostacolo.
rules-king-caption = La pedina bianca non può scavalcare la dama. La sua unica mossa è a destra.
rules-best = È obbligatoria la presa migliore
rules-best-text = La presa è obbligatoria. Se ce n’è più di una, decidono nell’ordine questi criteri:
rules-best-tests =
    Prendere il maggior numero di pezzi.
    Prendere con la dama anziché con la pedina.
    Prendere il maggior numero di dame.
    Prendere una dama il prima possibile.
rules-best-note = L’ultimo criterio si applica salto per salto: se le prime dame si equivalgono decidono le seconde, e così via. È la nostra lettura della regola della Federazione Italiana Dama; alcuni programmi guardano solo la prima dama, o l’ultima.
rules-best-caption = La pedina a destra prenderebbe un solo pezzo: il Bianco deve prenderne due.
rules-basics = Le basi
rules-basics-points =
    Muove per primo il Bianco. La pedina avanza di una casella in diagonale.
    Si prende scavalcando un pezzo avversario adiacente, se la casella successiva è libera, e si continua finché è possibile. Nessun pezzo si scavalca due volte. La pedina prende solo in avanti.
    La pedina che raggiunge l’ultima riga diventa dama, e lì la sua mossa finisce. La dama muove e prende nelle quattro direzioni, una casella alla volta.
    Perde chi resta senza pezzi o senza mosse.
    Dopo 60 semimosse (30 mosse a testa) senza prese e senza mosse di pedina, è patta. In torneo ne servono 80, ed è patta anche alla terza volta della stessa posizione.
rules-moving = Come si muove
rules-moving-text = Trascina un pezzo dove si posa: in una presa multipla, anche direttamente alla fine. Oppure tocca un pezzo, poi ogni casella su cui si posa; toccalo di nuovo per annullare. Con la tastiera, Tab passa per le caselle giocabili e le frecce le raggiungono tutte. Invio o Spazio sceglie, Esc annulla.

## Refusals and notices, by their codes.

code-gameChanged = La partita è cambiata in un’altra scheda. Ecco com’è adesso.
code-begun = La partita è cominciata.
save-of =
    { $first ->
        [settings] delle opzioni
        [statistics] delle statistiche
        [bot-game] della partita contro il bot
        [two-player-game] della partita a due
        [lesson-progress] delle lezioni seguite
        [practice-game] della partita di allenamento
        [repertoire] del repertorio
        [exercise-set] della serie di esercizi
        [marksheet] dei risultati negli esercizi
       *[puzzle-progress] dei problemi risolti
    }
code-damaged = Il salvataggio { save-of } è danneggiato. È stato messo da parte in questo browser come «draughts:{ $second }».
code-newer = Il salvataggio { save-of } viene da una versione più recente. È stato messo da parte in questo browser come «draughts:{ $second }».
code-notSaved = Impossibile salvare: la memoria del browser è piena o bloccata. Puoi continuare a giocare, ma chiudendo la pagina perderai ciò che non è salvato.
