//! The Italian words that say something of the moves around them. Those of a position are
//! `draughts-core`'s, since a FEN may be given in words too.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// No word here is longer, in bytes.
const LONGEST: usize = 24;

#[derive(Clone, Copy)]
pub(super) enum Sense {
    /// The rest of its sentence did not happen.
    Supposes,
    /// A move that follows closely is only discussed.
    Quotes,
    /// So is one that follows at once.
    Excludes,
    /// One that follows at once may be.
    Introduces,
    /// After an article, it quotes nothing: "la migliore".
    Best,
    /// The moves before it are the subject of a remark.
    Judges,
    /// It leads back to the game, whatever came before.
    Resumes,
    Plays,
    /// In brackets, it begins another side line.
    Offers,
    Wins,
    Victory,
    Loses,
    /// A loss after which no move is made.
    Resigns,
    Draws,
    /// A draw, if the game is said to end so.
    Level,
    Ends,
    /// Just before a verdict, it makes that a wish or denies it.
    Denies,
    /// Beside a verdict, it says that the result did not come about: "patta rifiutata".
    Missed,
    Not,
    /// It may follow a verdict. After any other word, something else is won or lost.
    FollowsVerdict,
    Agrees,
    /// The verb for whose turn it is, which makes a verdict a problem's task.
    Moves,
    White,
    Black,
    /// `BV` and `NV` have this, and their side.
    Letters,
    Article,
    /// A side after it is no subject.
    Of,
    /// It changes nothing in a verdict.
    Light,
    Is,
    And,
    Etcetera,
    /// With a number, it heads a game.
    Heading,
    Diagram,
    /// The diagram is of the usual start.
    Opening,
    Event,
    Versus,
    Score,
    /// A number after it numbers no move.
    TakesNumber,
    /// Figures after it are no move.
    TakesFigures,
    /// Nor are figures before it.
    Unit,
    Abbreviation,
    /// A position in words may begin with it.
    Pieces,
    Note,
}

#[rustfmt::skip]
const WORDS: &[(Sense, &str)] = &[
    (Sense::Supposes, "se qualora poteva potevano potendo doveva bisognava occorreva conveniva \
        avesse fosse avrei avresti avremmo oppure altrimenti guai if"),
    (Sense::Quotes, "anche anziché anzichè meglio migliore migliori peggio preferibile possibile \
        giocabile interessante alternativa variante idea intenzione minaccia minacciando evita \
        evitare evitando impedisce impedire impedendo prepara preparando può puo consiglia \
        consigliata suggerisce indica teoria perché perchè causa esempio es nemmeno neanche neppure \
        scartare rinuncia sfugge perdente better also instead threatens"),
    (Sense::Excludes, "non né nè era o not or"),
    (Sense::Introduces, "a ad contro da dalla della di dopo su sulla alla invece"),
    (Sense::Best, "migliore migliori interessante"),
    (Sense::Judges, "era non errore perde"),
    (Sense::Resumes, "ma però but giocò rispose proseguì continuò seguì replicò scelse \
        principale torniamo tornando"),
    (Sense::Plays, "gioca giocò giocata giocato muove mosse mosso risponde rispose risposto risposta replica \
        replicò replicato prende riprende mangia cattura apre sceglie scelse opta spinge prosegue \
        proseguì proseguita continua continuò seguì soluzione plays"),
    (Sense::Offers, "se invece oppure o anche non minaccia minacciando altrimenti if or"),
    (Sense::Wins, "vince vinse vincono vinta vinto vittoria prevale prevalse spunta impone impose \
        trionfa successo favore wins"),
    (Sense::Victory, "vittoria successo"),
    (Sense::Loses, "perde perse perso persa perdono sconfitto sconfitta"),
    (Sense::Resigns, "abbandona abbandonano abbandonò abbandonato abbandono abb arrende arrese \
        arreso arrendersi spugna resigns"),
    (Sense::Draws, "patta pareggio pareggia pareggiano pareggiata pattano pattata impatta draw"),
    (Sense::Level, "pari parità"),
    (Sense::Ends, "finisce finì finito finita termina terminò terminato terminata conclude concluse \
        concluso conclusa chiude chiuse chiuso chiusa dichiara dichiarata"),
    (Sense::Denies, "non mai senza propone offre rifiuta cerca cercando evita evitare per di alla \
        verso può sembra quasi chi"),
    (Sense::Missed, "proposta offerta rifiutata respinta declinata mancata sfumata sfiorata \
        proposto offerto rifiutato respinto mancato sfumato sfiorato"),
    (Sense::Not, "non"),
    (Sense::FollowsVerdict, "per con in dopo e ed a alla al nel nella come grazie perché comunque \
        partita incontro finale"),
    (Sense::Agrees, "accordo accordano accordarono accordati accetta accettata"),
    (Sense::Moves, "muove muovono tocca tratto"),
    (Sense::White, "bianco bianchi white b bv"),
    (Sense::Black, "nero neri black n nv"),
    (Sense::Letters, "bv nv"),
    (Sense::Article, "il i la lo l le gli un una ogni mossa"),
    (Sense::Of, "del dei dal al sul col"),
    (Sense::Light, "il i la ha è si subito dunque così quindi poi ora infine"),
    (Sense::Is, "è era sembra resta"),
    (Sense::And, "e ed poi quindi and"),
    (Sense::Etcetera, "ecc etc eccetera"),
    (Sense::Heading, "partita problema esercizio esempio diagramma"),
    (Sense::Diagram, "diagramma diagrammi diag figura"),
    (Sense::Opening, "iniziale partenza"),
    (Sense::Event, "campionato campionati torneo trofeo coppa memorial match open"),
    (Sense::Versus, "contro vs"),
    (Sense::Score, "risultato finale"),
    (Sense::TakesNumber, "in casa casella case n nr numero diagramma problema partita variante \
        posizione pagina pag del nel dal turno tavola"),
    (Sense::TakesFigures, "ore orario pag pagg pp pagine stagione"),
    (Sense::Unit, "anni minuti ore gennaio febbraio marzo aprile maggio giugno luglio agosto \
        settembre ottobre novembre dicembre"),
    (Sense::Abbreviation, "b n nr es var pag pagg pp abb diag vs"),
    (Sense::Pieces, "bianco bianchi bianca bianche nero neri nera nere b n pedina pedine ped dama \
        dame damone damoni"),
    (Sense::Note, "nota"),
];

/// The conditional, the past that did not come about ("vinceva"), the future, and adverbs.
const ENDINGS: [(Sense, &str); 8] = [
    (Sense::Supposes, "rebbe"),
    (Sense::Supposes, "rebbero"),
    (Sense::Quotes, "eva"),
    (Sense::Quotes, "ava"),
    (Sense::Quotes, "evo"),
    (Sense::Quotes, "avano"),
    (Sense::Quotes, "rà"),
    (Sense::Light, "mente"),
];

/// What one word means, or any of several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Senses(u64);

static SENSES: LazyLock<FxHashMap<&[u8], Senses>> = LazyLock::new(|| {
    let mut senses = FxHashMap::<_, Senses>::default();
    for &(sense, words) in WORDS {
        for word in words.split(' ') {
            senses.entry(word.as_bytes()).or_default().0 |= 1 << sense as u8;
        }
    }
    senses
});

impl Senses {
    /// Letter case and dots do not count, so `B.V.` is `bv`.
    pub(super) fn of(word: &str) -> Senses {
        let mut buffer = [0; LONGEST];
        let letters = word.bytes().filter(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        let mut len = 0;
        for byte in letters {
            let Some(slot) = buffer.get_mut(len) else { return Senses::default() };
            // In UTF-8, the accented capitals differ from their small letters by the same bit.
            *slot = if byte < 0xc0 { byte | 0x20 } else { byte };
            len += 1;
        }
        let word = &buffer[..len];
        let by_ending = || {
            let found = ENDINGS.iter().find(|(_, end)| len > 5 && word.ends_with(end.as_bytes()));
            Senses(found.map_or(0, |&(sense, _)| 1 << sense as u8))
        };
        SENSES.get(word).copied().unwrap_or_else(by_ending)
    }

    pub(super) fn has(self, sense: Sense) -> bool {
        self.0 >> sense as u8 & 1 == 1
    }

    pub(super) fn has_any(self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.has(sense))
    }
}

impl FromIterator<Senses> for Senses {
    fn from_iter<I: IntoIterator<Item = Senses>>(words: I) -> Senses {
        Senses(words.into_iter().fold(0, |all, word| all | word.0))
    }
}
