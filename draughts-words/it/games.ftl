### The player's games on the page, and the backup.

games = Le mie partite
games-count =
    { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }
games-known =
    { $known ->
        [0] { "" }
        [one] ; 1 c’era già
       *[other] ; { $known } c’erano già
    }
collection-kept = Le mie partite
none-kept = Ancora nessuna partita. Qui arriva ogni partita che finisci. Puoi anche aprire un file PDN, o trascinarlo sulla pagina: nulla lascia questo dispositivo.
games-draft = Bozza
games-draft-about = le tue note a una partita che non è tra le tue
games-file-about = Le partite di un file entrano tra le tue solo quando le aggiungi.
games-last-file = Mostra l’ultimo file: { $name }
games-leave-file = Mostra le mie partite
games-explore = Esplora queste
games-failed = Impossibile leggere le partite. Ricarica la pagina e riprova.
games-keep-file = Aggiungi alle mie partite
games-keeping = Salvataggio delle partite…
games-kept =
    { games-count } { $count ->
        [one] aggiunta
       *[other] aggiunte
    } alle tue{ games-known }.
games-export = Esporta tutte
games-export-found = Esporta le trovate
games-exported = Il file contiene queste partite, in PDN. «Backup di tutto» salva anche le revisioni e tutto il resto.
games-differs = Differisce in: { $words }
games-delete = Elimina
games-delete-all = Elimina tutte
games-delete-found = Elimina le trovate
games-manage = Esporta, elimina, backup
games-delete-about =
    { games-count } { $count ->
        [one] sarà eliminata
       *[other] saranno eliminate
    } da questo browser, con le note. Non si può annullare.
games-summary =
    { $name }: { games-count }{ $drafts ->
        [0] { "" }
        [one] , 1 bozza
       *[other] , { $drafts } bozze
    }{ $faulty ->
        [0] { "" }
        [one] , 1 non valida
       *[other] , { $faulty } non valide
    }
games-found =
    { $count ->
        [0] nessuna trovata
        [one] 1 trovata
       *[other] { $count } trovate
    }
games-more = Mostra altre
game-round = Turno { $round }
game-opening = Apertura { $opening }
game-moves =
    { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }
game-mentions = Riga { $line }: { $moves } è citata, ma non giocata.
game-narrates = Riga { $line }: { $moves } è solo raccontata, e vale come fine della partita.

## Searching.

filter-words = Cerca
filter-more = Altri filtri
filter-any = Qualsiasi
filter-player = Giocatore
filter-color = Suo colore
filter-outcome = Suo risultato
filter-won = Vinta
filter-drawn = Patta
filter-lost = Persa
filter-since = Dall’anno
filter-until = All’anno
filter-kind = Mostra
filter-kept = Solo le partite
filter-drafts = Solo le bozze
filter-event = Torneo
filter-round = Turno
filter-result = Risultato
filter-position = Posizione (FEN)
filter-faults = Solo le non valide
filter-faults-about = Ognuna con la sua riga nel file.

## Files and pasted text.

file-choose = Scegli un file
file-reading = { $name }: lettura…
file-unreadable = { $name }: impossibile leggere il file.
file-not-games = { $name }: Questo non è un file di partite.
file-too-large = { $name }: il file supera i { $megabytes } MB. Dividilo in più parti.
paste = Incolla partite
paste-label = Una o più partite, in PDN o come nei libri
paste-open = Apri
paste-open-anyway = Apri così com’è
paste-name = Testo incollato
candidates = Scegli la mossa giusta:

## The browser's database.

store-full = La memoria del browser è piena, e il salvataggio non è riuscito. Le partite già salvate sono al sicuro.
store-blocked = Il browser blocca la sua memoria, quindi non si possono salvare partite.
store-newer = Le tue partite sono state salvate da una versione più recente della pagina, e restano come sono. Ricarica per aggiornare.
store-unsaved = Usa «Salva PDN» prima di chiudere questa scheda.

## The backup.

backup-save = Backup di tutto
backup-restore = Ripristina
backup-persistent = Il browser conserva partite, statistiche e problemi finché non ne cancelli i dati. Con un backup li porti anche su un altro dispositivo.
backup-clearable = Il browser può cancellare partite, statistiche e problemi; Safari lo fa dopo una settimana di inattività. Tieni un backup.
backup-saved = Il backup contiene partite, bozze, revisioni, repertorio, statistiche, problemi, opzioni e partite in corso.
backup-without-games = Impossibile leggere le partite salvate, che quindi mancano in questo backup. Ricarica la pagina e riprova.
backup-failed = Il browser blocca la sua memoria, quindi non si può fare un backup.
backup-restored =
    Backup ripristinato: { games-count } { $count ->
        [one] aggiunta o aggiornata
       *[other] aggiunte o aggiornate
    }{ games-known }.
backup-unseated =
    Qui c’è già una partita in corso, quindi trovi { games-count } { $count ->
        [one] non finita
       *[other] non finite
    } tra le tue.
backup-partly-unreadable = Non è stato possibile leggere una parte di statistiche, problemi, opzioni o partite in corso.
backup-interrupted = La memoria del browser è piena o bloccata, e il ripristino non è completo. Nulla è perso: fai spazio e ripetilo.
backup-damaged = { $name }: il backup è danneggiato o incompleto. Non è cambiato nulla.
backup-newer = { $name }: il backup viene da una versione più recente della pagina. Ricarica per aggiornare.
