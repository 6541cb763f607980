//! Errors as codes, which the page puts into words.

use draughts_core::{Coded, FenError, FenErrorKind};
use serde::Serialize;

use crate::json;

/// A key of the page's texts, and the values that its sentence takes.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Message {
    pub(crate) code: &'static str,
    values: Vec<String>,
    /// For a code that the page has no words for.
    english: String,
}

impl Message {
    /// The message for a refusal, a notice or a fault.
    pub fn of(error: &impl Coded) -> Message {
        Message { code: error.code(), values: error.values(), english: error.to_string() }
    }
}

/// An action's refusal for the page, or `null`.
pub fn refusal<T>(result: Result<T, impl Coded>) -> String {
    json(&result.err().as_ref().map(Message::of))
}

/// Notices for the page.
pub fn messages(notices: &[impl Coded]) -> String {
    json(&notices.iter().map(Message::of).collect::<Vec<_>>())
}

/// Everything that is wrong with a FEN.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FenFault {
    pub(crate) causes: Vec<Message>,
    column: Option<usize>,
}

impl From<&FenError> for FenFault {
    fn from(error: &FenError) -> FenFault {
        let causes = match error.kind() {
            FenErrorKind::Invalid(setup) => setup.problems().map(|it| Message::of(&it)).collect(),
            kind => vec![Message::of(kind)],
        };
        FenFault { causes, column: error.column() }
    }
}

#[cfg(test)]
mod tests {
    use draughts_core::Position;

    use super::*;

    fn fault(fen: &str) -> FenFault {
        FenFault::from(&fen.parse::<Position>().unwrap_err())
    }

    fn causes(fault: &FenFault) -> Vec<String> {
        fault.causes.iter().map(|it| format!("{} {}", it.code, it.values.join(" "))).collect()
    }

    #[test]
    fn a_fen_fault_has_its_cause_and_column() {
        let fault = fault("W:W21,33:B1");
        assert_eq!(causes(&fault), ["noSuchSquare 33"]);
        assert_eq!(fault.column, Some(7));
    }

    #[test]
    fn an_impossible_position_lists_every_problem() {
        assert_eq!(causes(&fault("W:W1,20-32:B5")), ["tooManyPieces White", "manOnCrowningRow 1"]);
    }
}
