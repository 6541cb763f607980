//! Retrograde analysis. Values are solved a slice at a time, a word of positions at once;
//! distances, for fewer pieces, a position at a time.

mod captures;
pub(crate) mod distances;
mod exits;
mod king_steps;

use self::exits::Exits;
pub(crate) use self::exits::{Extent, Successors, complete};
use crate::slices::{BitMatrix, Slice, Values};

/// A slice's values, with a row for each of the mover's armies.
pub(crate) struct Solved {
    pub(crate) slice: Slice,
    pub(crate) values: Values,
    /// The positions with no capture.
    pub(crate) quiet: BitMatrix,
    /// How many positions are lost, drawn and won.
    pub(crate) counts: [u64; 3],
}

/// The slices that must be known to solve this one and the swapped one.
pub(crate) fn needs(slice: Slice) -> impl Iterator<Item = (Slice, Extent)> {
    slice.and_swapped().flat_map(|slice| {
        let whole = slice.after_captures().into_iter().chain(slice.after_step());
        let crowned = slice.after_crowning().map(|next| (next, Extent::Crowned));
        whole.map(|next| (next, Extent::Whole)).chain(crowned)
    })
}

/// The memory for going through a slice's rows: the columns' armies, and where they stand.
pub(crate) fn army_bytes(slice: Slice) -> u64 {
    32 * slice.other.len() as u64
}

/// The most memory that [`solve`] takes on so many threads, with room for transposing its result.
pub(crate) fn working_bytes(slice: Slice, threads: usize) -> u64 {
    let matrices: u64 = slice.and_swapped().map(Slice::matrix_bytes).sum();
    let armies = slice.and_swapped().map(army_bytes).sum();
    3 * matrices + king_steps::tile_bytes(slice, threads).max(2 * matrices).max(armies)
}

/// Solves a slice and, unless it is its own mirror, the swapped one.
pub(crate) fn solve(slice: Slice, successors: &Successors) -> Vec<Solved> {
    let finish = |slice, Exits { values, quiet, positions }| {
        let (lost, not_won) = (values.lost.count_ones(), values.not_won.count_ones());
        Solved { slice, values, quiet, counts: [lost, not_won - lost, positions - not_won] }
    };
    if slice == slice.swapped() {
        let mut both = Exits::new(slice, successors);
        let Values { lost, not_won } = &mut both.values;
        king_steps::find_wins(slice, (not_won, &both.quiet), (lost, &both.quiet));
        return vec![finish(slice, both)];
    }
    let (mut ours, mut theirs) =
        rayon::join(|| Exits::new(slice, successors), || Exits::new(slice.swapped(), successors));
    let find_wins = |slice, attacker: &mut Exits, defender: &mut Exits| {
        let attacker = (&mut attacker.values.not_won, &attacker.quiet);
        king_steps::find_wins(slice, attacker, (&mut defender.values.lost, &defender.quiet));
    };
    find_wins(slice, &mut ours, &mut theirs);
    find_wins(slice.swapped(), &mut theirs, &mut ours);
    vec![finish(slice, ours), finish(slice.swapped(), theirs)]
}
