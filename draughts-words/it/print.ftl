### Printed games and worksheets.

print-after = Dopo { $move }
print-tag =
    { $name ->
        [Event] Evento
        [Site] Luogo
        [Date] Data
        [Round] Turno
        [White] Bianco
        [Black] Nero
        [Annotator] Annotatore
        [Opening] Apertura
        [Time] Ora
        [TimeControl] Cadenza
        [Termination] Conclusione
        [PlyCount] Semimosse
       *[other] { $name }
    }
print-decimal-point = ,
print-won = (vince il { color })
print-verdict =
    { $glyph ->
        [6] un’imprecisione
        [2] un errore
       *[4] un errore grave
    }

## Stored games have these, and they are recognised by their text: do not reword them.

defeat-turning-point = la mossa perdente del { color }
defeat-from-start = il { color } era in difficoltà dall’inizio
defeat-level = il { color } ha perso in posizione pari
defeat-ahead = il { color } ha perso in posizione migliore

## Worksheets.

worksheet-title = Esercizi
worksheet-name = Nome
worksheet-answers = Soluzioni
