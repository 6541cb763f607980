### Games at a distance.

friend-about = Crea una partita e manda il link a un amico. Non serve un account.
friend-name = Il tuo nome
friend-by-lot = A sorte
friend-table = Sorteggiata dalla tabella { $table }
friend-rules = Regola della patta
friend-rules-standard = 60 semimosse
friend-rules-tournament = Da torneo
friend-draw-rule =
    patta dopo { $plies } semimosse senza progressi{ $repetitions ->
        [0] { "" }
       *[other] { " " }o per ripetizione
    }
clock-absent = Senza orologio
clock-over-days = { $days } giorni + { $more } a mossa
friend-create = Crea la partita
friend-yours = Su questo dispositivo
friend-forget = Dimentica
friend-forget-about = Questo dispositivo non avrà più il tuo posto. Le partite restano sul server, e tra le tue.
friend-copy = Copia
friend-copied = ✓ Copiato
friend-waiting = In attesa di un avversario
friend-invitation = Manda questo link. Gioca chi accetta per primo.
friend-empty-seat = Ancora nessuno
friend-someone = Qualcuno
friend-invited = { $name } ti invita a giocare con il { color }.
friend-accept = Accetta
friend-seat-gone = Qualcuno ha già accettato. Stai guardando.
friend-watching = Stai guardando.
friend-their-move = Tocca all’avversario
friend-you-lose = Hai perso
friend-clock-waiting = Gli orologi partono quando avete mosso entrambi.
friend-reconnecting = Connessione persa. Nuovo tentativo…
friend-draw = Proponi la patta
friend-draw-asked = Patta proposta
friend-draw-offered = L’avversario propone la patta.
friend-draw-accept = Accetta la patta
friend-draw-decline = Continua
friend-resign-about = La partita finisce, e vince l’avversario.
friend-rematch = Rivincita
friend-rematch-asked = Rivincita proposta
friend-rematch-accept = Accetta la rivincita
friend-rematch-open = Vai alla rivincita
friend-links = Link e altro
friend-watch-link = Per chi guarda
friend-own-link = Il tuo posto, per un altro dispositivo. Tienilo segreto.
friend-delete = Elimina dal server
friend-delete-about = La partita e i suoi nomi saranno eliminati dal server, per tutti. Non si può annullare.
seat-not-stored = Questo browser non può ricordare il tuo posto. Copia il tuo link prima di chiudere la pagina.

## A club's evening.

evening = Serata del circolo
evening-new = Organizza una serata
evening-name = Nome della serata
evening-players = I giocatori, uno per riga
evening-players-rule = Servono almeno due nomi, tutti diversi.
evening-players-count = { $count } giocatori
evening-return = Andata e ritorno
evening-return-about = Ogni coppia gioca due volte, una per colore.
evening-create = Crea la serata
evening-next = Gioca il turno { $round }, contro { $name }
evening-boards = Le damiere
evening-not-begun = Non iniziata
evening-standings = Classifica
evening-points = Punti
evening-wins = V
evening-draws = N
evening-losses = P
evening-tie_break = SB
evening-points-about = La vittoria vale 2 punti, la patta 1. A pari punti decide il Sonneborn-Berger (SB), che pesa ogni risultato con i punti dell’avversario.
evening-save = Salva tutte le partite in PDN
evening-back = La serata
evening-links = I link dei giocatori
evening-links-about = Dai a ciascuno il suo link. Vale per tutte le sue partite, e si vede solo nel browser che l’ha creato.
evening-own-link = Il tuo, da organizzatore. Tienilo segreto.
evening-renew = Nuovo link
evening-renew-about = Il vecchio link di { $name } non funzionerà più.
evening-link-replaced = Questo link è incompleto o è stato sostituito, quindi puoi solo guardare. Chiedine un altro all’organizzatore.
evening-rule = Assegna il risultato
evening-rule-confirm = Conferma
evening-rule-about = Per una partita che non si può finire. La conclude, e non si può annullare.
evening-delete = Elimina la serata
evening-delete-about = Tutte le sue partite e i nomi saranno eliminati dal server, per tutti. Non si può annullare.

## The server's refusals, by their codes.

server-unreachable = Il server non risponde.
server-refused = Il server ha rifiutato: { $cause }.
server-not-found = Non è sul server. Forse è stata eliminata, oppure non è mai stata giocata ed è scaduta.
server-wrong-secret = Questo link non lo permette. Forse è incompleto, o è stato sostituito.
server-seat-taken = Qualcun altro ha accettato prima.
server-game-over = La partita è finita.
server-no-offer = La proposta non è più valida.
server-offered-already = Potrai proporre di nuovo la patta dopo la prossima mossa.
server-too-many = Il server ha ricevuto troppe richieste da qui. Aspetta un po’.
server-busy = Il server è sovraccarico in questo momento.
server-full = Il server non ha posto per altre partite. Avvisa chi lo gestisce.
server-storage = Il server ora non riesce a salvare, quindi gli orologi sono fermi. Avvisa chi lo gestisce.
