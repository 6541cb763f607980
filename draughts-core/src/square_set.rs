use core::{
    fmt,
    iter::FusedIterator,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign},
};

use crate::{
    Color, Square,
    layout::{FROM_NUMBER_ORDER, TO_NUMBER_ORDER},
};

/// A set of squares: a bitboard. `&`, `|`, `^`, `-` and `!` are the set operations.
///
/// ```
/// use draughts_core::{Color, Position, SquareSet};
///
/// let home = Position::START.by_color(Color::White) & SquareSet::row(7);
/// let numbers: Vec<u8> = home.iter().map(|square| square.number()).collect();
/// assert_eq!(numbers, [29, 30, 31, 32]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) u32);

impl SquareSet {
    /// No square.
    pub const EMPTY: SquareSet = SquareSet(0);
    /// All 32 squares.
    pub const ALL: SquareSet = SquareSet(u32::MAX);

    const ROWS: [u32; 8] = {
        let mut rows = [0; 8];
        let mut index = 0;
        while index < 32 {
            rows[index / 4] |= Square::ALL[index].mask();
            index += 1;
        }
        rows
    };

    /// The four squares of a [row](Square::row); none beyond row 7.
    #[inline]
    pub const fn row(row: u8) -> SquareSet {
        if row < 8 { SquareSet(SquareSet::ROWS[row as usize]) } else { SquareSet::EMPTY }
    }

    /// The row on which men of this colour are crowned.
    #[inline]
    pub const fn crowning_row(color: Color) -> SquareSet {
        match color {
            Color::White => SquareSet::row(0),
            Color::Black => SquareSet::row(7),
        }
    }

    /// How many squares the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds this square.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.mask() != 0
    }

    /// Adds a square.
    #[inline]
    pub const fn insert(&mut self, square: Square) {
        self.0 |= square.mask();
    }

    /// Takes a square out.
    #[inline]
    pub const fn remove(&mut self, square: Square) {
        self.0 &= !square.mask();
    }

    /// The set once the board is turned 180 degrees.
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> SquareSet {
        SquareSet(self.0.reverse_bits())
    }

    /// The squares in ascending order.
    #[inline]
    pub fn iter(self) -> Squares {
        Squares(self.to_bits())
    }

    /// The set as a word in which bit `n - 1` is square `n`, for storing it or
    /// feeding it to a network. This is a conversion, not the inner layout.
    ///
    /// ```
    /// use draughts_core::SquareSet;
    ///
    /// assert_eq!(SquareSet::row(1).to_bits(), 0b1111_0000);
    /// assert_eq!(SquareSet::from_bits(0b1111_0000), SquareSet::row(1));
    /// ```
    #[inline]
    pub fn to_bits(self) -> u32 {
        TO_NUMBER_ORDER.apply(self.0)
    }

    /// The inverse of [`to_bits`](Self::to_bits).
    #[inline]
    pub fn from_bits(bits: u32) -> SquareSet {
        SquareSet(FROM_NUMBER_ORDER.apply(bits))
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign_op:ident::$assign:ident, $bits:expr) => {
        impl $op for SquareSet {
            type Output = SquareSet;

            #[inline]
            fn $method(self, other: SquareSet) -> SquareSet {
                SquareSet($bits(self.0, other.0))
            }
        }

        impl $assign_op for SquareSet {
            #[inline]
            fn $assign(&mut self, other: SquareSet) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u32::bitand);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, u32::bitor);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, u32::bitxor);
set_operator!(Sub::sub, SubAssign::sub_assign, |a: u32, b: u32| a & !b);

impl Not for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn not(self) -> SquareSet {
        SquareSet(!self.0)
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> SquareSet {
        SquareSet(square.mask())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        squares.into_iter().fold(SquareSet::EMPTY, |set, square| set | square.into())
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= squares.into_iter().collect();
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`SquareSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct Squares(u32);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::from_index(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}
