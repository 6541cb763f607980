use alloc::string::String;
use core::fmt::{self, Write};

use crate::{Color, Move, Position, Square, SquareSet};

/// A picture of a position. `Display` draws it as text, with the
/// [letters](crate::Piece::letter) of the pieces and a dot on each empty square.
///
/// ```
/// use draughts_core::{Color, Diagram};
///
/// let diagram = Diagram::new("W:WK1,22:B9".parse()?).facing(Color::Black);
/// assert_eq!(diagram.to_string().lines().last(), Some("|   .   .   .   W |"));
/// # Ok::<(), draughts_core::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub(crate) position: Position,
    pub(crate) bottom: Color,
    pub(crate) numbers: bool,
    pub(crate) highlights: SquareSet,
    pub(crate) route: Option<Move>,
}

impl Diagram {
    /// A diagram with White at the bottom and no square numbers.
    pub fn new(position: Position) -> Diagram {
        Diagram {
            position,
            bottom: Color::White,
            numbers: false,
            highlights: SquareSet::EMPTY,
            route: None,
        }
    }

    /// Turns the board so that this side is at the bottom.
    #[must_use]
    pub fn facing(self, bottom: Color) -> Diagram {
        Diagram { bottom, ..self }
    }

    /// Shows or hides the number of each square.
    #[must_use]
    pub fn numbers(self, numbers: bool) -> Diagram {
        Diagram { numbers, ..self }
    }

    /// Marks these squares, in [SVG](Self::to_svg).
    #[must_use]
    pub fn highlight(self, highlights: SquareSet) -> Diagram {
        Diagram { highlights, ..self }
    }

    /// Draws a move's route as an arrow, in [SVG](Self::to_svg).
    #[must_use]
    pub fn route(self, mv: Move) -> Diagram {
        Diagram { route: Some(mv), ..self }
    }

    /// The board as it is seen: rows from the top, squares from the left, and
    /// `None` for the light ones.
    pub fn rows(&self) -> [[Option<Square>; 8]; 8] {
        core::array::from_fn(|row| {
            core::array::from_fn(|column| {
                let square = Square::at(row as u8, column as u8)?;
                Some(if self.bottom == Color::White { square } else { square.flipped() })
            })
        })
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for row in self.rows() {
            text.push('|');
            for square in row {
                let piece = square.and_then(|square| self.position.piece_at(square));
                let letter = piece.map_or('.', |piece| piece.letter());
                match (square, self.numbers) {
                    (Some(square), true) => write!(text, " {square:>2}{letter}")?,
                    (Some(_), false) => write!(text, " {letter}")?,
                    (None, true) => text.push_str("    "),
                    (None, false) => text.push_str("  "),
                }
            }
            text.push_str(" |\n");
        }
        f.write_str(text.trim_end())
    }
}
