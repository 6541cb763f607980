//! Positions and moves, as the board draws them.

use draughts_core::{Color, Move, Piece, Position, Setup, Square};
use serde::Serialize;
use tsify::Tsify;

/// Pieces on a board, whether or not a game could go on from there.
#[derive(Debug, Serialize, Tsify)]
pub struct ArrangementView {
    fen: Setup,
    turn: Color,
    /// From square 1.
    #[tsify(type = "(PieceLetter | null)[]")]
    pieces: [Option<char>; 32],
}

impl ArrangementView {
    /// The view of a set-up.
    pub(crate) fn of(setup: Setup) -> ArrangementView {
        let pieces = Square::ALL.map(|square| setup.piece_at(square).map(Piece::letter));
        ArrangementView { fen: setup, turn: setup.turn(), pieces }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PositionView {
    #[serde(flatten)]
    arrangement: ArrangementView,
    white: usize,
    black: usize,
    must_capture: bool,
}

impl PositionView {
    pub(crate) fn of(position: Position) -> PositionView {
        PositionView {
            arrangement: ArrangementView::of(position.into()),
            white: position.by_color(Color::White).len(),
            black: position.by_color(Color::Black).len(),
            must_capture: position.must_capture(),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct MoveView {
    text: String,
    /// The FEN of the position in which it is played.
    before: Position,
    color: Color,
    route: Vec<Square>,
    /// In the order in which they are jumped.
    captured: Vec<Square>,
    crowns: bool,
}

impl MoveView {
    pub(crate) fn of(mv: Move, before: Position) -> MoveView {
        MoveView {
            text: mv.to_string(),
            before,
            color: before.turn(),
            route: mv.route().collect(),
            captured: mv.jumped().collect(),
            crowns: mv.crowns(),
        }
    }
}

/// A position with its legal moves, to illustrate a rule.
#[derive(Debug, Serialize, Tsify)]
pub struct DiagramView {
    position: PositionView,
    moves: Vec<MoveView>,
}

impl DiagramView {
    /// The view of a position.
    pub(crate) fn of(position: Position) -> DiagramView {
        DiagramView {
            position: PositionView::of(position),
            moves: position.legal_moves().iter().map(|&mv| MoveView::of(mv, position)).collect(),
        }
    }
}
