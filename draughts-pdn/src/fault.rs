use std::{fmt, io};

use draughts_core::{FenError, Move, MoveError, Position};
use draughts_words::Language;

use crate::{BuildError, GameResult, Record, SyntaxError, Tag, limits::MAX_GAME_BYTES};

/// What is wrong with a game, and where. `Display` writes
/// `41:17: game 3, move 12: ...`, to follow a file's name and a colon.
#[derive(Debug)]
pub struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: FaultKind,
    place: Place,
    game: u64,
    record: Option<Record>,
    /// In the record's text.
    offset: usize,
}

/// A fault's cause, and its offset in its game's text.
pub(crate) type Stop = (FaultKind, usize);

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    pub(crate) const START: Place = Place { line: 1, column: 1 };

    /// The place that follows a text which starts here.
    pub(crate) fn after(self, text: &str) -> Place {
        let (column, last_line) =
            text.rsplit_once('\n').map_or((self.column, text), |(_, last)| (1, last));
        let lines = text.bytes().filter(|&byte| byte == b'\n').count();
        Place { line: self.line + lines as u64, column: column + last_line.chars().count() as u64 }
    }
}

impl Record {
    /// A fault of this game, at an offset in its text.
    pub(crate) fn fault(&self, kind: FaultKind, offset: usize) -> Fault {
        let place = self.start.after(&self.text[..offset]);
        let record = Some(self.clone());
        Fault(Box::new(Details { kind, place, game: self.number, record, offset }))
    }
}

impl Fault {
    /// Its place and its cause. In English, that is its `Display`.
    pub fn in_language(&self, language: Language) -> String {
        if language == Language::English {
            return self.to_string();
        }
        let place = [("line", self.line().into()), ("column", self.column().into())];
        let detail = match self.kind() {
            FaultKind::Fen(error) => Some(language.explain(error.kind())),
            FaultKind::Move { error, probably: None, .. } => {
                error.violation().map(|it| language.explain(&it))
            }
            _ => None,
        };
        let cause = [Some(language.explain(self)), detail];
        let cause = Vec::from_iter(cause.into_iter().flatten()).join(" ");
        format!("{}: {cause}", language.say("fault-place", &place))
    }

    pub(crate) fn of_file(kind: FaultKind, place: Place, game: u64) -> Fault {
        Fault(Box::new(Details { kind, place, game, record: None, offset: 0 }))
    }

    pub(crate) fn offset(&self) -> usize {
        self.0.offset
    }

    /// Whether a game of another variant is a legal Italian one but for its tag.
    pub(crate) fn has_italian_moves(&self) -> bool {
        matches!(self.kind(), FaultKind::OtherVariant(_)) && self.sound_part().is_some()
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        self.0.record.as_ref()
    }

    /// The cause.
    pub fn kind(&self) -> &FaultKind {
        &self.0.kind
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    /// Which game of the file it is, from 1.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The whole text of the game, so that it need not be lost. Its lines end in `\n`, whatever the
    /// file has. Empty if reading stopped here.
    pub fn text(&self) -> &str {
        self.record().map_or("", Record::text)
    }

    /// The game's tags that could be read, as the file has them.
    pub fn tags(&self) -> &[Tag] {
        self.record().map_or(&[], Record::tags)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.line(), self.column())?;
        match self.kind() {
            FaultKind::NoGame | FaultKind::Io(_) => {}
            FaultKind::Move { number, .. } => write!(f, "game {}, move {number}: ", self.game())?,
            _ => write!(f, "game {}: ", self.game())?,
        }
        self.kind().fmt(f)?;
        if self.has_italian_moves() {
            f.write_str("; but its moves are legal Italian ones, and Italian is GameType 22")?;
        }
        Ok(())
    }
}

impl std::error::Error for Fault {}

/// The cause of a [`Fault`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FaultKind {
    /// The file cannot be read. Reading stops.
    #[error("{0}")]
    Io(io::Error),
    /// The file holds no game at all.
    #[error("there is no game in the file")]
    NoGame,
    /// A game is beyond [`MAX_GAME_BYTES`]. Reading stops.
    #[error("a game is at most {MAX_GAME_BYTES} bytes long; the rest of the file is not read")]
    GameTooLong,
    /// A game is beyond another of the [limits](crate::limits).
    #[error("{0}")]
    Limit(BuildError),
    /// The text is not PDN.
    #[error("{0}")]
    Syntax(SyntaxError),
    /// The game is of the variant named.
    #[error("this is {0}, not Italian draughts")]
    OtherVariant(String),
    /// A FEN tag or a set-up command is wrong.
    #[error("bad FEN: {0}")]
    Fen(FenError),
    /// The game has two different results.
    #[error("the result is given both as {0} and as {1}")]
    TwoResults(GameResult, GameResult),
    /// The game has two different starting positions.
    #[error("there are two different FEN tags")]
    TwoPositions,
    /// A move is unreadable, ambiguous or illegal.
    #[error("{error}{}", hint(*.probably, *.meant))]
    #[non_exhaustive]
    Move {
        /// The number of the move, which both sides' plies share.
        number: u32,
        /// The position in which it is written.
        position: Position,
        /// The rule broken, and the legal moves.
        error: MoveError,
        /// The variant that the game seems to be instead.
        probably: Option<&'static str>,
        /// The one move that, in its place, lets the rest of the line be played.
        meant: Option<Move>,
    },
    /// A text that should be one game has more.
    #[error("only one game was expected")]
    SecondGame,
    /// Printed text can be played in two ways, which go on with these moves from here.
    #[error("the text has two readings: {}, or {}", reading(&.readings[0]), reading(&.readings[1]))]
    #[non_exhaustive]
    TwoReadings {
        /// The next moves of each.
        readings: [Vec<Move>; 2],
        /// Where the game stands, if they differ in what one written move means.
        position: Option<Position>,
    },
    /// Printed text starts from a diagram, and does not give the position.
    #[error(
        "the moves start from a diagram that is not in the text; add its position above them, as a \
         FEN or as \"Bianco: pedine 22, 23; dama 14 - Nero: pedine 1, 2\""
    )]
    NoPosition,
    /// Printed text has a lone `X` where nothing can be captured.
    #[error("X stands for a capture, but there is none")]
    #[non_exhaustive]
    NoCapture {
        /// The position in which it is written.
        position: Position,
    },
}

fn hint(variant: Option<&str>, meant: Option<Move>) -> String {
    let slip = meant.map(|mv| format!("; it is probably a slip for {mv}"));
    variant.map(|name| format!("; the game is probably {name}")).or(slip).unwrap_or_default()
}

fn reading(moves: &[Move]) -> String {
    if moves.is_empty() { "no move".to_owned() } else { spaced(moves) }
}

pub(crate) fn spaced(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}
