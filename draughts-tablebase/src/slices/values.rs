use super::{BitMatrix, Slice, words::Life};

/// The values of a slice, for the side to move. An index with no position is in neither
/// matrix, like a win: so a step onto an occupied square counts for nothing.
pub(crate) struct Values {
    pub(crate) lost: BitMatrix,
    /// Lost or drawn.
    pub(crate) not_won: BitMatrix,
}

impl Values {
    /// With a row for each of the mover's armies, and all won.
    pub(crate) fn new(slice: Slice) -> Values {
        let matrix = || BitMatrix::new(slice.mover.len(), slice.other.len());
        Values { lost: matrix(), not_won: matrix() }
    }

    /// With a row for each army that has just moved, as a build keeps them.
    pub(crate) fn transposed(&self) -> Values {
        let (lost, not_won) = rayon::join(
            || self.lost.transposed_for(Life::Long),
            || self.not_won.transposed_for(Life::Long),
        );
        Values { lost, not_won }
    }
}
