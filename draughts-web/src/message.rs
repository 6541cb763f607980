//! Errors as codes, which the page puts into words. Both modules compile this file.

use std::fmt::Display;

use draughts_core::{CaptureTest, FenError, FenErrorKind, SetupProblem, Violation};
use serde::Serialize;

/// A key of `messages` in the page's texts, and the values that its sentence takes.
/// The code `other` carries English text, for a case that has no code yet.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Message {
    code: &'static str,
    values: Vec<String>,
}

pub(crate) fn message(code: &'static str, values: &[&dyn Display]) -> Message {
    Message { code, values: values.iter().map(ToString::to_string).collect() }
}

impl From<Violation> for Message {
    fn from(violation: Violation) -> Message {
        let code = match violation {
            Violation::NoPiece(square) => return message("noPiece", &[&square]),
            Violation::Occupied(square) => return message("occupied", &[&square]),
            Violation::UnfinishedCapture(_) => "unfinishedCapture",
            Violation::WrongTurn(_) => "wrongTurn",
            Violation::GameOver => "gameOver",
            Violation::CaptureCompulsory => "captureCompulsory",
            Violation::BetterCapture(CaptureTest::MostPieces) => "mostPieces",
            Violation::BetterCapture(CaptureTest::ByKing) => "byKing",
            Violation::BetterCapture(CaptureTest::MostKings) => "mostKings",
            Violation::BetterCapture(CaptureTest::EarliestKing) => "earliestKing",
            Violation::ManCapturesKing => "manCapturesKing",
            Violation::ManGoesBack => "manGoesBack",
            Violation::CrowningEndsMove => "crowningEndsMove",
            Violation::NothingToCapture => "nothingToCapture",
            Violation::JumpedTwice => "jumpedTwice",
            Violation::Unreachable => "unreachable",
            Violation::Blocked => "blocked",
            Violation::LandingSkipped => "landingSkipped",
            other => return message("other", &[&other]),
        };
        message(code, &[])
    }
}

impl From<SetupProblem> for Message {
    fn from(problem: SetupProblem) -> Message {
        match problem {
            SetupProblem::TooManyPieces(color) => message("tooManyPieces", &[&color]),
            SetupProblem::ManOnCrowningRow(square) => message("manOnCrowningRow", &[&square]),
            other => message("other", &[&other]),
        }
    }
}

/// Everything that is wrong with a FEN.
#[derive(Debug, Serialize)]
pub(crate) struct FenFault {
    pub(crate) causes: Vec<Message>,
    column: Option<usize>,
}

impl From<&FenError> for FenFault {
    fn from(error: &FenError) -> FenFault {
        let fault = |causes| FenFault { causes, column: error.column() };
        let cause = match error.kind() {
            FenErrorKind::Invalid(setup) => {
                return fault(setup.problems().map(Message::from).collect());
            }
            FenErrorKind::TooLong => message("fenTooLong", &[]),
            FenErrorKind::Unexpected { expected, found: Some(found), .. } => {
                message("fenUnexpected", &[found, expected])
            }
            FenErrorKind::Unexpected { expected, .. } => message("fenEndsEarly", &[expected]),
            FenErrorKind::NoSuchSquare(number) => message("noSuchSquare", &[number]),
            FenErrorKind::SquareTwice(square) => message("squareTwice", &[square]),
            FenErrorKind::BackwardRange(from, to) => message("backwardRange", &[from, to]),
            FenErrorKind::ColorTwice(color) => message("colorTwice", &[color]),
            FenErrorKind::ColorMissing(color) => message("colorMissing", &[color]),
            other => message("other", &[other]),
        };
        fault(vec![cause])
    }
}

#[cfg(test)]
mod tests {
    use draughts_core::Position;

    use super::*;

    fn fault(fen: &str) -> FenFault {
        FenFault::from(&fen.parse::<Position>().unwrap_err())
    }

    #[test]
    fn a_fen_fault_has_its_cause_and_column() {
        let fault = fault("W:W21,33:B1");
        assert_eq!(fault.causes, [message("noSuchSquare", &[&33])]);
        assert_eq!(fault.column, Some(7));
    }

    #[test]
    fn an_impossible_position_lists_every_problem() {
        assert_eq!(
            fault("W:W1,20-32:B5").causes,
            [message("tooManyPieces", &[&"White"]), message("manOnCrowningRow", &[&1])]
        );
    }
}
