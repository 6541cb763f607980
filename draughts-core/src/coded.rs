//! The codes of this crate's errors.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt::Display;

use crate::{
    CaptureTest, FenError, FenErrorKind, MoveError, MoveTextError, SetupProblem, Violation,
    move_list::Separated,
};

/// A refusal or a fault that a program can tell apart, or put into another language.
///
/// `Display` is English, and its wording may change. A code never does, and values are only
/// ever added at the end. New codes may come, for which `Display` serves. The source of each
/// implementation is one `match`, which lists its codes.
///
/// ```
/// use draughts_core::{Coded, Position};
///
/// let violation = Position::START.parse_move("26-22").unwrap_err().violation().unwrap();
/// assert_eq!((violation.code(), violation.values()), ("occupied", vec!["22".into()]));
/// assert_eq!("W:W33:B1".parse::<Position>().unwrap_err().code(), "noSuchSquare");
/// ```
pub trait Coded: Display {
    /// A name for the cause, in camel case.
    fn code(&self) -> &'static str;

    /// What a sentence on it must mention, such as a square, in the order of the variant's fields.
    fn values(&self) -> Vec<String> {
        Vec::new()
    }
}

impl Coded for Violation {
    fn code(&self) -> &'static str {
        match self {
            Violation::GameOver => "gameOver",
            Violation::NoPiece(_) => "noPiece",
            Violation::WrongTurn(_) => "wrongTurn",
            Violation::CaptureCompulsory => "captureCompulsory",
            Violation::BetterCapture(CaptureTest::MostPieces) => "mostPieces",
            Violation::BetterCapture(CaptureTest::ByKing) => "byKing",
            Violation::BetterCapture(CaptureTest::MostKings) => "mostKings",
            Violation::BetterCapture(CaptureTest::EarliestKing) => "earliestKing",
            Violation::ManCapturesKing => "manCapturesKing",
            Violation::UnfinishedCapture(_) => "unfinishedCapture",
            Violation::ManGoesBack => "manGoesBack",
            Violation::CrowningEndsMove => "crowningEndsMove",
            Violation::Occupied(_) => "occupied",
            Violation::NothingToCapture => "nothingToCapture",
            Violation::JumpedTwice => "jumpedTwice",
            Violation::Unreachable => "unreachable",
            Violation::Blocked => "blocked",
            Violation::LandingSkipped => "landingSkipped",
            Violation::OtherPosition => "otherPosition",
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            Violation::NoPiece(square)
            | Violation::UnfinishedCapture(square)
            | Violation::Occupied(square) => {
                vec![square.to_string()]
            }
            Violation::WrongTurn(color) => vec![color.to_string()],
            _ => Vec::new(),
        }
    }
}

impl Coded for SetupProblem {
    fn code(&self) -> &'static str {
        match self {
            SetupProblem::TooManyPieces(_) => "tooManyPieces",
            SetupProblem::ManOnCrowningRow(_) => "manOnCrowningRow",
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            SetupProblem::TooManyPieces(color) => vec![color.to_string()],
            SetupProblem::ManOnCrowningRow(square) => vec![square.to_string()],
        }
    }
}

/// Each [problem](crate::SetupError::problems) of an invalid position has its own code.
impl Coded for FenErrorKind {
    fn code(&self) -> &'static str {
        match self {
            FenErrorKind::TooLong => "fenTooLong",
            FenErrorKind::Unexpected { found: Some(_), .. } => "fenUnexpected",
            FenErrorKind::Unexpected { found: None, .. } => "fenEndsEarly",
            FenErrorKind::NoSuchSquare(_) => "noSuchSquare",
            FenErrorKind::SquareTwice(_) => "squareTwice",
            FenErrorKind::BackwardRange(..) => "backwardRange",
            FenErrorKind::ColorTwice(_) => "colorTwice",
            FenErrorKind::ColorMissing(_) => "colorMissing",
            FenErrorKind::Invalid(_) => "invalidPosition",
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            FenErrorKind::Unexpected { expected, found } => {
                [expected.to_string()].into_iter().chain(found.map(String::from)).collect()
            }
            FenErrorKind::NoSuchSquare(number) => vec![number.to_string()],
            FenErrorKind::SquareTwice(square) => vec![square.to_string()],
            FenErrorKind::BackwardRange(from, to) => vec![from.to_string(), to.to_string()],
            FenErrorKind::ColorTwice(color) | FenErrorKind::ColorMissing(color) => {
                vec![color.to_string()]
            }
            FenErrorKind::TooLong | FenErrorKind::Invalid(_) => Vec::new(),
        }
    }
}

impl Coded for FenError {
    fn code(&self) -> &'static str {
        self.kind().code()
    }

    fn values(&self) -> Vec<String> {
        self.kind().values()
    }
}

/// Every illegal move is `illegalMove`. For the rule that it breaks, ask its
/// [`violation`](MoveError::violation).
impl Coded for MoveError {
    fn code(&self) -> &'static str {
        match self {
            MoveError::Unreadable(MoveTextError::NoSuchSquare(_)) => "offTheBoard",
            MoveError::Unreadable(_) => "unreadableMove",
            MoveError::Ambiguous { .. } => "ambiguousMove",
            MoveError::Illegal { .. } => "illegalMove",
        }
    }

    fn values(&self) -> Vec<String> {
        match self {
            MoveError::Unreadable(MoveTextError::NoSuchSquare(number)) => vec![number.to_string()],
            MoveError::Unreadable(_) => Vec::new(),
            MoveError::Ambiguous { text, candidates } => {
                vec![text.to_string(), Separated(candidates, ", ").to_string()]
            }
            MoveError::Illegal { text, .. } => vec![text.to_string()],
        }
    }
}
