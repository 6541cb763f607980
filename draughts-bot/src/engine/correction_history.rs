//! Correction history: how far searches have ended from the evaluation, by the pieces on each half
//! of the board. Other positions with the same half are likely to be misjudged alike.

use alloc::{boxed::Box, vec};

use draughts_core::Position;

use super::planes;

const BITS: u32 = 14;
/// No count goes beyond this, either way.
const MAX_COUNT: i32 = 4_096;

pub(super) struct CorrectionHistory(Box<[i16]>);

impl CorrectionHistory {
    pub(super) fn new() -> CorrectionHistory {
        CorrectionHistory(vec![0; 1 << BITS].into())
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    fn places(position: &Position) -> [usize; 2] {
        [0, 1].map(|half: u64| {
            let [white, black, kings] =
                planes::by_number(position).map(|plane| u64::from(plane) >> (16 * half) & 0xffff);
            let word =
                white | black << 16 | kings << 32 | (position.turn() as u64) << 48 | half << 54;
            (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BITS)) as usize
        })
    }

    #[inline]
    pub(super) fn count(&self, position: &Position) -> i32 {
        CorrectionHistory::places(position).into_iter().map(|place| i32::from(self.0[place])).sum()
    }

    /// With gravity, as for the history of moves.
    #[inline]
    pub(super) fn update(&mut self, position: &Position, bonus: i32) {
        let bonus = bonus.clamp(-MAX_COUNT / 4, MAX_COUNT / 4);
        for place in CorrectionHistory::places(position) {
            let count = &mut self.0[place];
            *count += (bonus - i32::from(*count) * bonus.abs() / MAX_COUNT) as i16;
        }
    }
}
