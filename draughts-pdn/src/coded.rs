//! The codes of this crate's faults.

use draughts_core::Coded;

use crate::{BuildError, Fault, FaultKind, Repertoire, RepertoireFull, SyntaxError, fault::spaced};

/// An illegal move has the code of its cause.
impl Coded for BuildError {
    fn code(&self) -> &'static str {
        match self {
            BuildError::ClosingBrace => "closingBrace",
            BuildError::RunawayComment => "runawayComment",
            BuildError::TagName => "tagName",
            BuildError::ReservedTag => "reservedTag",
            BuildError::Marks => "badMarks",
            BuildError::TokenTooLong | BuildError::TooManyTags | BuildError::TooDeep => "overLimit",
            BuildError::EmptyVariation => "emptyVariation",
            BuildError::Move(error) => error.code(),
        }
    }

    fn values(&self) -> Vec<String> {
        if let BuildError::Move(error) = self { error.values() } else { Vec::new() }
    }
}

impl Coded for RepertoireFull {
    fn code(&self) -> &'static str {
        "repertoireFull"
    }

    fn values(&self) -> Vec<String> {
        vec![Repertoire::MOST_MOVES.to_string()]
    }
}

impl Coded for SyntaxError {
    fn code(&self) -> &'static str {
        match self {
            SyntaxError::StrayWord(_) => "strayWord",
            SyntaxError::StrayBrace => "strayBrace",
            SyntaxError::StrayParenthesis => "strayParenthesis",
            SyntaxError::StrayMarks => "strayMark",
            SyntaxError::OpenComment | SyntaxError::RunawayComment => "openComment",
            SyntaxError::NoEndInReach('}') => "openComment",
            SyntaxError::OpenVariation => "openVariation",
            SyntaxError::OpenSetUp | SyntaxError::NoEndInReach(_) => "openSetUp",
            SyntaxError::BadGlyph => "badGlyph",
            SyntaxError::BadTag | SyntaxError::BadTagName | SyntaxError::OpenTag => "badTag",
            SyntaxError::TwoEncodings => "twoEncodings",
            SyntaxError::NotStandard(_) => "notStandard",
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            SyntaxError::StrayWord(word) => vec![word.clone()],
            _ => Vec::new(),
        }
    }
}

/// A fault has the code of its kind, unless only its `GameType` keeps a game from being Italian.
impl Coded for Fault {
    fn code(&self) -> &'static str {
        match self.kind() {
            _ if self.has_italian_moves() => "italianMoves",
            kind => kind.code(),
        }
    }

    fn values(&self) -> Vec<String> {
        self.kind().values()
    }
}

/// A fault of syntax or of a move has the code of its cause.
impl Coded for FaultKind {
    fn code(&self) -> &'static str {
        match self {
            FaultKind::Io(_) => "unreadableFile",
            FaultKind::NoGame => "noGame",
            FaultKind::GameTooLong | FaultKind::Limit(_) => "overLimit",
            FaultKind::Syntax(error) => error.code(),
            FaultKind::OtherVariant(_) => "otherVariant",
            FaultKind::Fen(_) => "badFen",
            FaultKind::TwoResults(..) => "twoResults",
            FaultKind::TwoPositions => "twoPositions",
            FaultKind::Move { probably: Some(_), .. } => "probablyOther",
            FaultKind::Move { error, .. } => error.code(),
            FaultKind::SecondGame => "secondGame",
            FaultKind::TwoReadings { .. } => "twoReadings",
            FaultKind::NoPosition => "noPosition",
            FaultKind::NoCapture { .. } => "noCapture",
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            FaultKind::Syntax(error) => error.values(),
            FaultKind::OtherVariant(name) => vec![name.clone()],
            FaultKind::TwoResults(one, other) => vec![one.to_string(), other.to_string()],
            FaultKind::Move { probably: Some(name), .. } => vec![(*name).to_owned()],
            FaultKind::Move { error, .. } => error.values(),
            FaultKind::TwoReadings { readings, .. } => {
                readings.iter().map(|moves| spaced(moves)).collect()
            }
            _ => Vec::new(),
        }
    }
}
