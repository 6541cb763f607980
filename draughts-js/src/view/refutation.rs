use draughts_core::{Move, Position};
use draughts_review::Refutation;
use serde::Serialize;
use tsify::Tsify;

use super::analysis::ScoreView;
use crate::boundary::opaque;

/// The engine's answer to a wrong try.
#[derive(Debug, Serialize, Tsify)]
pub struct RefutationView {
    moves: Vec<String>,
    /// The same, as an opaque text for the puzzle.
    line: String,
    score: Option<ScoreView>,
    /// Whether the try is proved as good as the puzzle's own move.
    accepted: bool,
    /// Whether the moves end in a plain loss.
    plain: bool,
}

impl RefutationView {
    /// The view of a refutation that begins in this position.
    pub(crate) fn of(refutation: &Refutation, position: Position) -> RefutationView {
        RefutationView {
            moves: refutation.moves().iter().map(Move::to_string).collect(),
            accepted: refutation.is_solution(),
            plain: refutation.is_loss_plain(),
            line: opaque(&refutation.moves()),
            score: refutation.score().map(|score| ScoreView::of(score, !position.turn())),
        }
    }
}
