use crate::{Position, movegen};

/// Counts the lines of exactly `depth` plies from a position.
///
/// Every route counts as a move, as in the published figures, and no draw rule
/// applies. The last ply is counted without being listed.
///
/// ```
/// use draughts_core::{Position, perft};
///
/// assert_eq!(perft(&Position::START, 6), 36_473);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => movegen::count(position).into(),
        _ => descend(position, depth),
    }
}

fn descend(position: &Position, depth: u8) -> u64 {
    let moves = position.legal_moves();
    let children = moves.iter().map(|&mv| position.play_unchecked(mv));
    if depth == 2 {
        children.map(|child| u64::from(movegen::count(&child))).sum()
    } else {
        children.map(|child| descend(&child, depth - 1)).sum()
    }
}
