use core::{fmt, str::FromStr};

use crate::layout::{BIT_OF_INDEX, INDEX_OF_BIT};

/// One of the 32 dark squares. White sits at the bottom:
///
/// ```text
///  1  .  2  .  3  .  4  .
///  .  5  .  6  .  7  .  8
///  9  . 10  . 11  . 12  .
///  . 13  . 14  . 15  . 16
/// 17  . 18  . 19  . 20  .
///  . 21  . 22  . 23  . 24
/// 25  . 26  . 27  . 28  .
///  . 29  . 30  . 31  . 32
/// ```
///
/// ```
/// use draughts_core::Square;
///
/// let square = Square::new(22).unwrap();
/// assert_eq!((square.row(), square.column()), (5, 3));
/// assert_eq!(Square::new(33), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    index: u8,
}

impl Square {
    /// Every square, in ascending order.
    pub const ALL: [Square; 32] = {
        let mut all = [Square { index: 0 }; 32];
        let mut index = 0;
        while index < 32 {
            all[index as usize] = Square { index };
            index += 1;
        }
        all
    };

    /// The square with this number, if it is from 1 to 32.
    #[inline]
    pub const fn new(number: u8) -> Option<Square> {
        match number {
            1..=32 => Some(Square { index: number - 1 }),
            _ => None,
        }
    }

    /// The square at this [`row`](Self::row) and [`column`](Self::column), if it
    /// is dark and on the board.
    pub const fn at(row: u8, column: u8) -> Option<Square> {
        if row < 8 && column < 8 && row % 2 == column % 2 {
            Some(Square { index: 4 * row + column / 2 })
        } else {
            None
        }
    }

    /// The number, from 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.index + 1
    }

    /// The row: 0 holds squares 1-4, and 7 holds 29-32.
    #[inline]
    pub const fn row(self) -> u8 {
        self.index / 4
    }

    /// The column, from 0 at White's left to 7.
    #[inline]
    pub const fn column(self) -> u8 {
        self.index % 4 * 2 + self.row() % 2
    }

    /// Where this square is once the board is turned 180 degrees.
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> Square {
        Square { index: 31 - self.index }
    }

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Square {
        Square { index: (index % 32) as u8 }
    }

    #[inline]
    pub(crate) const fn from_bit(bit: u32) -> Square {
        Square { index: INDEX_OF_BIT[bit as usize % 32] }
    }

    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        BIT_OF_INDEX[self.index as usize % 32] as u32
    }

    #[inline]
    pub(crate) const fn mask(self) -> u32 {
        1 << self.bit()
    }
}

/// Its number.
impl From<Square> for u8 {
    #[inline]
    fn from(square: Square) -> u8 {
        square.number()
    }
}

/// Reads a number from 1 to 32.
///
/// ```
/// use draughts_core::Square;
///
/// assert_eq!(" 09".parse::<Square>().map(u8::from), Ok(9));
/// assert!("33".parse::<Square>().is_err());
/// ```
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        text.trim().parse().ok().and_then(Square::new).ok_or(ParseSquareError)
    }
}

/// A text is not the number of a [`Square`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a number from 1 to 32")]
#[non_exhaustive]
pub struct ParseSquareError;

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
