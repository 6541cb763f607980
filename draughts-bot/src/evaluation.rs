use draughts_core::{Color, Position, SquareSet};

/// What a man is worth. Scores are in hundredths of a man.
pub const MAN_VALUE: i32 = 100;
/// What a king is worth.
pub const KING_VALUE: i32 = 180;
/// What a man earns on top when it is 1, 2 or 3 steps from its crown.
const ADVANCE_BONUS: [(u8, i32); 3] = [(1, 20), (2, 10), (3, 5)];

/// The material balance for the side to move, in hundredths of a man.
///
/// A man is worth 100 and a king 180. A man 1, 2 or 3 steps from its crown earns
/// 20, 10 or 5 more. Whether the game is over is left to the search.
///
/// ```
/// use draughts_bot::evaluate;
///
/// assert_eq!(evaluate(&"W:W5,K30:B1".parse()?), 120 + 180 - 100);
/// # Ok::<(), draughts_core::FenError>(())
/// ```
#[inline]
pub fn evaluate(position: &Position) -> i32 {
    let balance = material(position, Color::White) - material(position, Color::Black);
    if position.turn() == Color::White { balance } else { -balance }
}

#[inline]
fn material(position: &Position, color: Color) -> i32 {
    let men = position.men(color);
    let advance = ADVANCE_BONUS.iter().map(|&(steps, bonus)| {
        let row = SquareSet::row(if color == Color::White { steps } else { 7 - steps });
        bonus * (men & row).len() as i32
    });
    MAN_VALUE * men.len() as i32
        + KING_VALUE * position.kings(color).len() as i32
        + advance.sum::<i32>()
}
