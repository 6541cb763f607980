//! The moves that leave a slice: captures, and the steps of men.

use std::sync::Arc;

use draughts_core::Role;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::captures::Captures;
use crate::slices::{Army, Band, BitMatrix, Occupancy, Slice, Values};

/// Solved slices, with a row for each army of the side that has just moved.
pub(crate) type Successors = FxHashMap<Slice, Arc<Values>>;

/// One army's positions, as far as its moves have been looked at.
pub(super) struct Row<'a> {
    lost: &'a mut [u64],
    not_won: &'a mut [u64],
    /// Where no capture has been found.
    pub(super) quiet: &'a mut [u64],
}

impl Row<'_> {
    /// Whether no further step could change anything.
    #[inline]
    fn is_won(&self) -> bool {
        self.not_won.iter().zip(&*self.quiet).all(|(not_won, quiet)| not_won & quiet == 0)
    }

    /// Counts a move in the quiet positions of one word: where it wins, and where it at least draws.
    #[inline]
    pub(super) fn add_move(&mut self, at: usize, wins: u64, holds: u64) {
        self.not_won[at] &= !(wins & self.quiet[at]);
        self.lost[at] &= !(holds & self.quiet[at]);
    }
}

/// A slice's values if its kings could not step.
pub(super) struct Exits {
    pub(super) values: Values,
    /// The positions with no capture.
    pub(super) quiet: BitMatrix,
    pub(super) positions: u64,
}

/// Which positions of a slice are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Extent {
    /// Those that a crowning leads to.
    Crowned,
    Whole,
}

impl Exits {
    pub(super) fn new(slice: Slice, successors: &Successors) -> Exits {
        let mut values = Values::new(slice);
        let mut quiet = BitMatrix::new(slice.mover.len(), slice.other.len());
        let (armies, rows) = (slice.other.armies(0..slice.other.len()), quiet.task_rows());
        let (occupancy, width) = (Occupancy::new(&armies), quiet.width());
        let next = [slice.after_step(), slice.after_crowning()]
            .map(|next| next.map(|it| &successors[&it]));
        let strips = (values.lost.strips(rows), values.not_won.strips(rows), quiet.strips(rows));
        let counts = strips.into_par_iter().enumerate().map(|(number, (lost, not_won, quiet))| {
            let mut captures = Captures::new(slice.other, &armies, &occupancy, successors);
            let mut positions = 0;
            for (at, army) in movers(slice, number * rows, lost.len() / width) {
                let words = at * width..(at + 1) * width;
                let mut row = Row {
                    lost: &mut lost[words.clone()],
                    not_won: &mut not_won[words.clone()],
                    quiet: &mut quiet[words],
                };
                occupancy.opponents(army, row.quiet);
                positions += row.quiet.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
                row.lost.copy_from_slice(row.quiet);
                row.not_won.copy_from_slice(row.quiet);
                captures.play(army, &mut row);
                for after in army.steps(Role::Man) {
                    if row.is_won() {
                        break;
                    }
                    let Some(next) = next[usize::from(after.kings != army.kings)] else {
                        continue;
                    };
                    let index = Band::locate(after).1;
                    for (ours, theirs) in [
                        (&mut *row.not_won, &next.lost[index]),
                        (&mut *row.lost, &next.not_won[index]),
                    ] {
                        let words = ours.iter_mut().zip(theirs).zip(&*row.quiet);
                        words.for_each(|((ours, theirs), quiet)| *ours &= !(theirs & quiet));
                    }
                }
            }
            positions
        });
        let positions = counts.sum();
        Exits { values, quiet, positions }
    }
}

/// Makes values that are right for the quiet positions, as a file has them, right for all
/// that are wanted, and clears the rest.
pub(crate) fn complete(slice: Slice, extent: Extent, values: &mut Values, successors: &Successors) {
    let armies = slice.other.armies(0..slice.other.len());
    let (rows, width, mut occupancy) =
        (values.lost.task_rows(), values.lost.width(), Occupancy::new(&armies));
    if extent == Extent::Crowned {
        occupancy.retain_crowned();
    }
    let strips = (values.lost.strips(rows), values.not_won.strips(rows));
    strips.into_par_iter().enumerate().for_each(|(number, (lost, not_won))| {
        let mut captures = Captures::new(slice.other, &armies, &occupancy, successors);
        let [mut all_lost, mut all_not_won, mut quiet] = [(); 3].map(|()| vec![0; width]);
        let movers = slice.mover.armies(number * rows..number * rows + lost.len() / width);
        for ((army, lost), not_won) in
            movers.into_iter().zip(lost.chunks_mut(width)).zip(not_won.chunks_mut(width))
        {
            if army == Army::NONE {
                lost.fill(0);
                not_won.fill(0);
                continue;
            }
            occupancy.opponents(army, &mut quiet);
            all_lost.copy_from_slice(&quiet);
            all_not_won.copy_from_slice(&quiet);
            captures.play(
                army,
                &mut Row { lost: &mut all_lost, not_won: &mut all_not_won, quiet: &mut quiet },
            );
            for (stored, all) in [(lost, &all_lost), (not_won, &all_not_won)] {
                let words = stored.iter_mut().zip(all).zip(&quiet);
                words.for_each(|((stored, all), quiet)| *stored = all & (*stored | !quiet));
            }
        }
    });
}

/// The armies of so many rows from `first` on, each with its place among those.
fn movers(slice: Slice, first: usize, rows: usize) -> impl Iterator<Item = (usize, Army)> {
    slice
        .mover
        .armies(first..first + rows)
        .into_iter()
        .enumerate()
        .filter(|&(_, army)| army != Army::NONE)
}
