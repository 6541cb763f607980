//! Errors as codes, which the catalogue puts into words.

use draughts_core::{Coded, FenError, FenErrorKind};
use serde::Serialize;
use tsify::Tsify;

/// The code of an error, and the values that its sentence takes.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Message {
    pub(crate) code: &'static str,
    pub(crate) values: Vec<String>,
    /// For a code that the catalogue lacks.
    english: String,
}

impl Message {
    /// The message for a refusal, a notice or a fault.
    pub(crate) fn of(error: &impl Coded) -> Message {
        Message { code: error.code(), values: error.values(), english: error.to_string() }
    }
}

/// Everything that is wrong with a FEN.
#[derive(Debug, Serialize, Tsify)]
pub struct FenFault {
    pub(crate) causes: Vec<Message>,
    column: Option<usize>,
}

impl FenFault {
    pub(crate) fn of(error: &FenError) -> FenFault {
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
        FenFault::of(&fen.parse::<Position>().unwrap_err())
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
