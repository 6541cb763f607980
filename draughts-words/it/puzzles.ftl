### Puzzles.

puzzle-win = Trova l’unica mossa che vince.
puzzle-save = Sei in svantaggio. Trova l’unica mossa che salva la partita.
puzzle-refuting = Ricerca della risposta…
puzzle-met-by = Segue { $line }.
puzzle-not-enough = Non basta
puzzle-skip = Salta
puzzle-next = Prossimo
puzzle-grade = Grado { $grade }
puzzle-tally = risolti
puzzle-level = Il tuo livello
puzzle-level-about = Sale quando risolvi senza aiuto, e scende quando sbagli. I problemi sbagliati tornano più avanti.
theme-rescue = Un salvataggio: un tiro salva la partita.
theme-ending = Un finale: pochi pezzi, e una sola strada.
theme-capture-priority = Priorità di presa: le regole hanno scelto la presa dell’avversario.
theme-breakthrough = Uno sfondamento: un sacrificio apre la via alla dama.
theme-sacrifice = Un tiro: dai qualcosa, e prendi di più.
theme-trap = Una trappola: ogni mossa perde un pezzo.
theme-capture = Una scelta tra prese: guarda che cosa succede dopo.
theme-defence = Una difesa: guarda che cosa potrebbe prendere l’avversario.
puzzle-chance-gone = Non si perde subito nulla, ma l’occasione è sfumata.
puzzle-solution = Soluzione
puzzle-unknown = A quell’indirizzo non c’è nessun problema. Eccone un altro.
puzzle-theme = Tema
puzzle-theme-name =
    { $theme ->
        [capture] Principianti: quale presa?
        [defence] Principianti: non perdere pezzi
        [sacrifice] Tiri
        [breakthrough] Sfondamenti
        [capture-priority] Priorità di presa
        [trap] Trappole
        [rescue] Salvataggi
        [ending] Finali
       *[other] Tutti i temi
    }
