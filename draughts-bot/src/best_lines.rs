use alloc::{vec, vec::Vec};

use draughts_core::Move;

/// By ply, the best line that a search has found from there.
pub(crate) struct BestLines(Vec<Vec<Move>>);

impl BestLines {
    pub(crate) fn new(last_ply: usize) -> BestLines {
        BestLines(vec![Vec::new(); last_ply + 1])
    }

    pub(crate) fn from(&self, ply: usize) -> &[Move] {
        &self.0[ply]
    }

    #[inline]
    pub(crate) fn clear(&mut self, ply: usize) {
        self.0[ply].clear();
    }

    /// Makes a move, and the line just found below it, the best line at this ply.
    pub(crate) fn adopt(&mut self, ply: usize, mv: Move) {
        let (above, below) = self.0.split_at_mut(ply + 1);
        above[ply].clear();
        above[ply].push(mv);
        above[ply].extend_from_slice(&below[0]);
    }
}
