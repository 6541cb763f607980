//! Makes a position out of a fuzzer's bytes.

use draughts_core::{Color, Piece, Position, Role, Setup, Square, SquareSet};

/// Reads a position from the first 13 bytes, and returns the rest with it: the
/// squares occupied, the white ones, the kings, and the turn. What would not be
/// valid is crowned or left out, so no input is wasted.
pub fn take_position(bytes: &[u8]) -> Option<(Position, &[u8])> {
    let (head, rest) = bytes.split_first_chunk::<13>()?;
    let color = |white| if white { Color::White } else { Color::Black };
    let mut setup = Setup::empty();
    setup.set_turn(color(head[12] % 2 == 0));
    for (index, square) in Square::ALL.into_iter().enumerate() {
        let [occupied, white, king] =
            [0, 4, 8].map(|at| head[at + index / 8] >> (index % 8) & 1 == 1);
        let color = color(white);
        let king = king || SquareSet::crowning_row(color).contains(square);
        if occupied && setup.by_color(color).len() < Position::MAX_PIECES_A_SIDE {
            setup.set(
                square,
                Some(Piece { color, role: if king { Role::King } else { Role::Man } }),
            );
        }
    }
    Some((setup.try_into().expect("the arrangement was made valid"), rest))
}
