//! Positions and moves as the protocol writes them.

use anyhow::{Context, Result, anyhow, bail, ensure};
use draughts_core::{Color, Move, Piece, Position, Role, Setup, Square, SquareSet};

use crate::report::excerpt;

/// The side to move, then a letter for each square.
pub(crate) fn write_position(position: &Position) -> String {
    let turn = if position.turn() == Color::White { 'W' } else { 'B' };
    let squares = Square::ALL.map(|square| position.piece_at(square).map_or('e', Piece::letter));
    [turn].into_iter().chain(squares).collect()
}

pub(crate) fn read_position(text: &str) -> Result<Position> {
    let letters = text.chars().count();
    ensure!(letters == 33, "a position is the side to move and 32 squares, not {letters} letters");
    let (mut setup, mut letters) = (Setup::empty(), text.chars());
    setup.set_turn(match letters.next() {
        Some('W') => Color::White,
        Some('B') => Color::Black,
        _ => bail!("a position starts with W or B"),
    });
    let pieces = Color::ALL.map(|color| [Role::Man, Role::King].map(|role| Piece { color, role }));
    for (square, letter) in Square::ALL.into_iter().zip(letters) {
        let piece = pieces.into_iter().flatten().find(|piece| piece.letter() == letter);
        ensure!(
            piece.is_some() || letter == 'e',
            "square {square} is '{letter}', not w, b, W, B or e"
        );
        setup.set(square, piece);
    }
    Ok(setup.try_into()?)
}

/// A capture is its two ends, then the squares taken.
pub(crate) fn write_move(mv: Move) -> String {
    let taken: String = mv.captured().iter().map(|square| format!("x{square}")).collect();
    format!("{}{}{}{taken}", mv.from(), if mv.is_capture() { 'x' } else { '-' }, mv.to())
}

/// The squares taken may come in any order, or be left out if no other move has those ends.
pub(crate) fn read_move(position: &Position, text: &str) -> Result<Move> {
    let squares: Result<Vec<Square>, _> = text.split(['-', 'x']).map(str::parse).collect();
    let Ok([from, to, taken @ ..]) = squares.as_deref() else {
        bail!("'{}' is not a move", excerpt(text));
    };
    if taken.is_empty() {
        return Ok(position.parse_move(text)?);
    }
    let taken: SquareSet = taken.iter().copied().collect();
    let legal = position.legal_moves();
    let fits = |mv: &Move| (mv.from(), mv.to(), mv.captured()) == (*from, *to, taken);
    legal.iter().copied().filter(fits).min().with_context(|| {
        let legal: Vec<_> = legal.iter().copied().map(write_move).collect();
        anyhow!("{} is not legal; the legal moves are: {}", excerpt(text), legal.join(" "))
    })
}
