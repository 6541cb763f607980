// The coach's Italian texts.

/** @import { en } from './en.js' */

const colors = { white: 'Bianco', black: 'Nero' };

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

/** @type {Record<string, string | undefined>} The reader's guesses at another variant. */
const variants = {
  'English checkers': 'dama inglese',
  'international draughts': 'dama internazionale',
};

/** @type {typeof en} */
export const it = {
  back: 'Indietro',
  flip: 'Gira la damiera',
  stop: 'Ferma',
  solvingTables: 'Calcolo delle tabelle dei finali…',
  steps: {
    first: 'All’inizio',
    previous: 'Mossa precedente',
    next: 'Mossa successiva',
    last: 'Alla fine',
  },

  outlook: {
    level: 'Posizione equilibrata',
    leads: [
      (color) => `Lieve vantaggio del ${colors[color]}`,
      (color) => `Netto vantaggio del ${colors[color]}`,
      (color) => `Il ${colors[color]} dovrebbe vincere`,
    ],
    wins: (color) => `Vince il ${colors[color]}`,
    draw: 'Patta',
  },

  review: {
    title: 'Revisione',
    running: 'Revisione in corso…',
    stopped: 'La revisione è ferma.',
    restart: 'Ricomincia',
    start: 'Posizione iniziale',
    hint: 'Scorri le mosse, o salta a un errore.',
    noMoves: 'Questa partita non ha mosse.',
    inaccuracy: 'Imprecisione',
    mistake: 'Errore',
    blunder: 'Errore grave',
    better: 'Era meglio',
    faultless: 'Il motore non ha trovato errori.',
    turningPoint: (loser, move) => `Mossa perdente del ${colors[loser]}: ${move}`,
    retry: 'Riprova',
    retryTitle: 'Riprova dalla mossa perdente',
    turnedHere: 'Qui si decide la partita.',
    lostFromStart: (loser) => `Il ${colors[loser]} era in difficoltà fin dall’inizio.`,
    levelAtEnd: (loser) => `Il ${colors[loser]} ha perso in una posizione pari.`,
    aheadAtEnd: (loser) => `Il ${colors[loser]} ha perso in una posizione di vantaggio.`,
    previousMistake: 'Errore precedente',
    nextMistake: 'Errore successivo',
    tally: (color, { inaccuracies, mistakes, blunders }) =>
      `${colors[color]}: ${counted(mistakes, 'errore', 'errori')}, ` +
      `${counted(blunders, 'errore grave', 'errori gravi')}, ` +
      counted(inaccuracies, 'imprecisione', 'imprecisioni'),
    graph: 'Grafico della valutazione, mossa per mossa',
    analyse: 'Analizza',
    save: 'Salva con note',
  },

  puzzles: {
    title: 'Problemi',
    win: 'Trova l’unica mossa che vince.',
    save: 'Sei in svantaggio. Trova l’unica mossa che salva la partita.',
    right: 'È la mossa giusta!',
    goOn: 'Bene. Continua',
    answered: (color, move) => `Il ${colors[color]} ha risposto ${move}.`,
    wrong: (move) => `${move} non va`,
    refuting: 'Ricerca della risposta…',
    refuted: (line, outlook) => `${line && `Segue ${line}. `}${outlook}.`,
    notEnough: 'Non basta',
    solved: 'Risolto!',
    helped: 'Risolto, con un aiuto',
    hint: 'Suggerimento',
    hintPiece: (square) => `Muovi il pezzo della casella ${square}.`,
    hintMove: (route) => `Muovi da ${route.join(' a ')}.`,
    retry: 'Riprova',
    skip: 'Salta',
    next: 'Prossimo',
    grade: (grade) => `Grado ${grade}`,
    tally: 'risolti',
    level: 'Il tuo livello',
    aboutLevel: 'Sale quando risolvi senza aiuto, e scende quando sbagli. I problemi sbagliati tornano più avanti.',
    themes: {
      rescue: 'Un salvataggio: un tiro salva la partita.',
      ending: 'Un finale: pochi pezzi, e una sola strada.',
      'capture-priority': 'Priorità di presa: le regole hanno scelto la presa dell’avversario.',
      breakthrough: 'Uno sfondamento: un sacrificio apre la via alla dama.',
      sacrifice: 'Un tiro: dai qualcosa, e prendi di più.',
      trap: 'Una trappola: ogni mossa perde un pezzo.',
    },
  },

  files: {
    title: 'Le tue partite',
    about: 'Apri un file PDN e scegli la partita da rivedere. Il file resta su questo dispositivo.',
    choose: 'Scegli un file',
    paste: 'Incolla partite',
    pasteLabel: 'Una o più partite, in PDN o come nei libri',
    open: 'Apri',
    pasted: 'Testo incollato',
    reading: (name) => `${name}: lettura…`,
    unreadable: (name) => `${name}: impossibile leggere il file.`,
    empty: (name) => `${name}: non contiene partite.`,
    tooLarge: (name, megabytes) =>
      `${name}: il file supera i ${megabytes} MB. Dividilo in più parti.`,
    summary: (name, games, faulty) =>
      `${name}: ${counted(games, 'partita', 'partite')}` +
      (faulty > 0 ? `, ${counted(faulty, 'non valida', 'non valide')}` : ''),
    moves: (count) => counted(count, 'mossa', 'mosse'),
    search: 'Cerca per giocatore o torneo',
    faultsOnly: { name: 'Solo le non valide', about: 'Ognuna con la sua riga nel file.' },
    noMatch: 'Nessuna partita corrisponde.',
    more: 'Mostra altre',
    place: (line, column) => `Riga ${line}, colonna ${column}`,
  },

  analysis: {
    title: 'Analisi',
    lines: 'Varianti migliori. Scegline una per giocarne la prima mossa.',
    searching: 'Ricerca in corso…',
    speed: (nodes) => `Posizioni al secondo: ${nodes}`,
    paused: 'Il motore è in pausa.',
    resume: 'Riprendi',
    ended: 'Ricerca conclusa.',
    exact: 'Dalle tabelle dei finali.',
    exactResult: 'Risultato esatto',
    depth: (depth) => `Profondità ${depth}`,
    endsIn: (plies, exact) => `${exact ? '' : 'entro '}${counted(plies, 'semimossa', 'semimosse')}`,
    badFen: (causes, column) =>
      `La posizione non è valida: ${causes}${column ? ` (colonna ${column})` : ''}.`,
    copyLink: 'Copia link',
    copied: 'Link copiato.',
    copyByHand: 'Il browser non dà accesso agli appunti. Copia il link da qui:',
    playOn: 'Gioca da qui',
    playOnTitle: 'Gioca da qui contro il bot',
    playOnAbout: (color) =>
      `Giochi con il ${colors[color]}, e tocca a te. La partita non viene conteggiata.`,
  },

  setUp: {
    button: 'Imposta',
    title: 'Imposta una posizione',
    palette: 'Pezzo da mettere sulla damiera',
    eraser: 'Togli i pezzi',
    hint: 'Scegli un pezzo, poi tocca le sue caselle.',
    turn: 'Chi muove',
    clear: 'Svuota',
    reset: 'Iniziale',
    done: 'Analizza',
  },

  faults: {
    noGame: 'Qui non c’è nessuna partita.',
    overLimit: 'La partita è troppo lunga, o ha troppi tag o troppe varianti annidate.',
    strayBrace: 'Questa } non chiude nessun commento.',
    openComment: 'Il commento non è chiuso da }.',
    strayParenthesis: 'Questa ) non chiude nessuna variante.',
    openVariation: 'La variante non è chiusa da ).',
    openSetUp: 'Il comando di impostazione non è chiuso da /.',
    strayMark: '! e ? devono seguire una mossa.',
    badGlyph: 'Un simbolo si scrive con $ e un numero fino a 65535.',
    badTag: 'Un tag si scrive [Nome "valore"].',
    strayWord: (word) =>
      `"${word}" non è una mossa, un numero di mossa o un risultato; i commenti vanno tra graffe.`,
    otherVariant: () => 'Il tag GameType indica un gioco diverso dalla dama italiana.',
    probablyOther: (name) =>
      'La mossa non è valida nella dama italiana; probabilmente è una partita di ' +
      `${variants[name] ?? 'un’altra specialità'}.`,
    twoResults: (one, other) => `Il risultato è indicato sia come ${one} sia come ${other}.`,
    twoPositions: 'Ci sono due tag FEN diversi.',
    twoReadings: (one, other) =>
      `Il testo si può leggere in due modi: ${one || 'nessuna mossa'}, oppure ${other || 'nessuna mossa'}.`,
    noCapture: 'La X indica una presa, ma qui non ce ne sono.',
    italianMoves: () =>
      'Il tag GameType indica un altro gioco, ma le mosse sono valide nella dama italiana, che è GameType 22.',
    badFen: 'Il FEN è sbagliato:',
    illegalMove: (move) => `${move} non è una mossa valida.`,
    ambiguousMove: (move, routes) => `${move} è ambigua; scrivi tutto il percorso: ${routes}.`,
    offTheBoard: (number) => `La casella ${number} non è tra 1 e 32.`,
    unreadableMove: 'La mossa è illeggibile; scrivila come 22-18 o 22x13.',
  },
};
