### A coach's own exercises.

exercises = Esercizi
exercises-own = Esercizi dell’istruttore
exercises-about = Raccogli una serie, e condividila come link, come file o come scheda. Sulla damiera imposta una posizione, gioca la soluzione e premi «Crea un esercizio». Il motore risolve le posizioni senza soluzione, e cerca esercizi nelle partite intere.
exercises-from-board = Dalla damiera
exercises-from-file = Da un file
exercises-solve-file = Risolvi un file
exercises-paste = Incolla problemi
exercises-paste-label = Problemi, posizioni o partite, in PDN o come sono stampati
exercises-paste-example =
    Due per una
    Bianco: pedine 28, 31
    Nero: pedine 18, 20
    28-23, 20x27; 31x13.
exercises-add = Aggiungi
exercises-added =
    { $count ->
        [0] Nessun esercizio aggiunto.
        [one] Un esercizio aggiunto.
       *[other] { $count } esercizi aggiunti.
    }
exercises-barren =
    { $count ->
        [one] In una partita o posizione il motore non trova niente di nuovo da chiedere. Puoi dare tu la soluzione.
       *[other] In { $count } partite o posizioni il motore non trova niente di nuovo da chiedere.
    }
exercises-faulty =
    { $count ->
        [one] Uno è escluso per un errore:
       *[other] { $count } sono esclusi per errori:
    }
exercises-searching = Il motore cerca esercizi. Ancora da esaminare: { $count }.
exercises-none-in-file = Quel file non contiene problemi con la soluzione.
exercises-name = Nome della serie
exercises-title = Titolo { $number }
exercises-up = Sposta in su il { $number }
exercises-remove = Togli l’esercizio { $number }
exercises-remove-yes = Togli
exercises-try = Prova da allievo
exercises-clear = Nuova serie
exercises-clear-title = Iniziare una nuova serie?
exercises-clear-text = Questa viene tolta da qui. Il suo link e il suo file continuano a funzionare: se ti servirà ancora, salva prima il PDN.
exercises-check =
    { $kind ->
        [proved] Dimostrato: la soluzione è unica.
        [likely] Non si trova una seconda soluzione. Non è dimostrato.
        [doubtful] Controlla { $move }: la soluzione può essere sbagliata, o non l’unica.
        [second-solution] Seconda soluzione: { $move }.
        [refuted] La soluzione non regge: { $move } è confutata.
       *[waiting] Non ancora controllato…
    }
worksheet = Scheda
worksheet-size = { $count } per pagina
worksheet-about = Apri il file e stampalo in A4. Le soluzioni sono su una pagina a parte.
exercises-refuted = Prima correggi o togli questi, perché le loro soluzioni non reggono: { $numbers }.
worksheet-save = Salva

## A pupil at work.

homework-number = Esercizio { $number } di { $total }
homework-result = Il mio risultato
homework-tally = { $solved } su { $total } risolti al primo colpo.
homework-row =
    { $success ->
        [flawless] Al primo colpo: { $numbers }
        [hinted] Con un suggerimento: { $numbers }
        [missed] Dopo un errore, o con la mossa suggerita: { $numbers }
        [shown] Soluzione mostrata: { $numbers }
       *[open] Non finiti: { $numbers }
    }
homework-again-title = Ricominciare la serie?
homework-again-text = I tuoi risultati in questa serie vengono cancellati.
