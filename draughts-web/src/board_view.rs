//! Positions and moves, as the board draws them. Both modules compile this file.

use draughts_core::{Color, Move, Piece, Position, Square};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PositionView {
    fen: Position,
    turn: Color,
    /// From square 1.
    pieces: [Option<char>; 32],
    white: usize,
    black: usize,
    must_capture: bool,
}

impl PositionView {
    pub(crate) fn of(position: Position) -> PositionView {
        PositionView {
            fen: position,
            turn: position.turn(),
            pieces: Square::ALL.map(|square| position.piece_at(square).map(Piece::letter)),
            white: position.by_color(Color::White).len(),
            black: position.by_color(Color::Black).len(),
            must_capture: position.must_capture(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct MoveView {
    text: String,
    before: Position,
    color: Color,
    route: Vec<Square>,
    /// In the order in which they are jumped.
    captured: Vec<Square>,
    crowns: bool,
}

impl MoveView {
    pub(crate) fn of(mv: Move, before: Position) -> MoveView {
        let between = |(a, b): (Square, Square)| {
            Square::at((a.row() + b.row()) / 2, (a.column() + b.column()) / 2)
        };
        let jumps = mv.route().zip(mv.route().skip(1)).take(mv.captured().len());
        MoveView {
            text: mv.to_string(),
            before,
            color: before.turn(),
            route: mv.route().collect(),
            captured: jumps.filter_map(between).collect(),
            crowns: mv.crowns(),
        }
    }
}
