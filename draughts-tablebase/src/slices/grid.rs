use std::ops::Range;

use super::{Army, Slice};

/// A block's side, as a power of two, where both bands are long enough.
const SIDE: u32 = 8;
/// Where one band is short, the other's side grows, as far as this.
const LONGEST_SIDE: u32 = 12;

/// The positions of one block of a file: some of a slice's rows and columns.
#[derive(Clone, Debug)]
pub(crate) struct Rectangle {
    pub(crate) slice: Slice,
    pub(crate) rows: Range<usize>,
    pub(crate) columns: Range<usize>,
}

impl Rectangle {
    /// Those of its rows, and of its columns.
    pub(crate) fn armies(&self) -> [Vec<Army>; 2] {
        [self.slice.mover.armies(self.rows.clone()), self.slice.other.armies(self.columns.clone())]
    }
}

/// How a slice is cut into blocks, which are numbered row by row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    slice: Slice,
    /// A block's rows and columns, as powers of two.
    sides: [u8; 2],
    across: u32,
}

impl Grid {
    /// The places of the largest block.
    pub(crate) const MOST_PLACES: usize = 1 << (2 * SIDE);

    pub(crate) fn new(slice: Slice) -> Grid {
        let [rows, columns] =
            [slice.mover, slice.other].map(|band| band.len().next_power_of_two().ilog2());
        let side =
            |own: u32, other: u32| own.min(2 * SIDE - other.min(SIDE)).min(LONGEST_SIDE) as u8;
        let sides = [side(rows, columns), side(columns, rows)];
        Grid { slice, sides, across: slice.other.len().div_ceil(1 << sides[1]) as u32 }
    }

    pub(crate) fn slice(&self) -> Slice {
        self.slice
    }

    /// The rows and the columns of a whole block.
    pub(crate) fn shape(&self) -> [usize; 2] {
        self.sides.map(|side| 1 << side)
    }

    /// How many blocks lie side by side.
    pub(crate) fn across(&self) -> usize {
        self.across as usize
    }

    pub(crate) fn blocks(&self) -> usize {
        self.slice.mover.len().div_ceil(self.shape()[0]) * self.across()
    }

    pub(crate) fn block(&self, number: usize) -> Rectangle {
        let range = |at: usize, side: usize, len: usize| at * side..len.min((at + 1) * side);
        let ([rows, columns], slice) = (self.shape(), self.slice);
        Rectangle {
            slice,
            rows: range(number / self.across(), rows, slice.mover.len()),
            columns: range(number % self.across(), columns, slice.other.len()),
        }
    }

    /// The block of a position, and its place among a whole block's, row by row.
    #[inline]
    pub(crate) fn locate(&self, row: usize, column: usize) -> (usize, usize) {
        let ([tall, wide], [rows, columns]) = (self.sides, self.shape());
        (
            (row >> tall) * self.across() + (column >> wide),
            (row & (rows - 1)) << wide | column & (columns - 1),
        )
    }
}
