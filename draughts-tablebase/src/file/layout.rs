use draughts_core::Position;

use crate::{
    Material,
    slices::{Army, Band, Grid, Slice},
};

/// Which part of a file of values each block is. The first part holds the counts.
pub(super) struct Layout {
    /// In the order of [`Slice::all`], each with the number of its first part.
    grids: Vec<(Grid, usize)>,
    /// The mover's and the other side's.
    lowest_tempos: [u8; 2],
    other_bands: usize,
    parts: usize,
}

impl Layout {
    pub(super) fn new(material: Material) -> Layout {
        let mut parts = 1;
        let place = |grid: Grid| {
            parts += grid.blocks();
            (grid, parts - grid.blocks())
        };
        let grids: Vec<_> = Slice::all(material).map(Grid::new).map(place).collect();
        let Slice { mover, other } = grids[0].0.slice();
        let other_bands = Band::all(other.men, other.kings).count();
        Layout { grids, lowest_tempos: [mover.tempo, other.tempo], other_bands, parts }
    }

    pub(super) fn parts(&self) -> usize {
        self.parts
    }

    /// A slice's grid, and the number of its first part.
    #[inline]
    pub(super) fn grid(&self, Slice { mover, other }: Slice) -> &(Grid, usize) {
        let [row, column] =
            [mover.tempo - self.lowest_tempos[0], other.tempo - self.lowest_tempos[1]];
        &self.grids[usize::from(row) * self.other_bands + usize::from(column)]
    }

    /// The grid that a part belongs to, and its number there.
    pub(super) fn block(&self, part: usize) -> (Grid, usize) {
        let (grid, first) = self.grids[self.grids.partition_point(|&(_, first)| first <= part) - 1];
        (grid, part - first)
    }

    /// A position's part, and its place in that block.
    #[inline]
    pub(super) fn locate(&self, position: &Position) -> (usize, usize) {
        let (mover, row) = Band::locate(Army::of(position, position.turn()));
        let (other, column) = Band::locate(Army::of(position, !position.turn()));
        let (grid, first) = self.grid(Slice { mover, other });
        let (block, at) = grid.locate(row, column);
        (first + block, at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Five men cannot all be on their back row, so their tempo starts above 0.
    #[test]
    fn each_slice_has_its_own_grid() {
        for fen in ["W:W21-25:B1", "B:W21-25:B1"] {
            let material = Material::of(&fen.parse().unwrap());
            let layout = Layout::new(material);
            assert!(Slice::all(material).all(|slice| layout.grid(slice).0.slice() == slice));
        }
    }
}
