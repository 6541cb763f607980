//! The first layer's sums, kept up to date as the inputs change.

use core::array::from_fn;

use draughts_core::Color;

use super::{
    layout::{Changes, Inputs, PRODUCTS},
    weights::{Row, Stage},
};

/// As many pairs of units as stay in the registers of AVX2.
const TILE: usize = 96;

/// The weights of a pair of units in one number, so that no byte has to be widened.
pub(super) fn pack(low: i16, high: i16) -> i16 {
    let [low, high] = [low, high].map(|weight| weight.max(-127));
    (high << 8) + low
}

/// The sums for one set of inputs.
#[derive(Clone, Copy)]
pub(super) struct Accumulator {
    /// For each pair of units, the sum of its packed weights, and that of the high ones alone.
    /// Both wrap around.
    pub(super) sums: [Row<i16, PRODUCTS>; 2],
    inputs: Inputs,
}

impl Accumulator {
    /// With no input set.
    pub(super) fn new(stage: &Stage) -> Accumulator {
        let (low, high) = stage.bias.0.split_at(PRODUCTS);
        let packed = from_fn(|unit| (high[unit] << 8).wrapping_add(low[unit]));
        Accumulator {
            sums: [Row(packed), Row(from_fn(|unit| high[unit]))],
            inputs: Inputs::default(),
        }
    }

    /// The sums of two units that are multiplied.
    #[inline(always)]
    pub(super) fn pair(&self, unit: usize) -> [i16; 2] {
        let (packed, high) = (self.sums[0].0[unit], self.sums[1].0[unit]);
        [packed.wrapping_sub(high << 8), high]
    }

    #[inline(always)]
    pub(super) fn update(
        &mut self,
        stage: &Stage,
        inputs: Inputs,
        turn: Color,
        room: &mut Changes,
    ) {
        let changes = inputs.changes(&self.inputs, turn, room);
        self.inputs = inputs;

        let [packed, high] = self.sums.each_mut().map(|row| row.0.as_chunks_mut::<TILE>().0);
        for (tile, (packed, high)) in packed.iter_mut().zip(high).enumerate() {
            let mut sums = [*packed, *high];
            for &(row, sign) in changes {
                let weights = &stage.first[usize::from(row)].0.as_chunks::<TILE>().0[tile];
                for (unit, weight) in weights.iter().enumerate() {
                    let term = weight.wrapping_mul(sign);
                    sums[0][unit] = sums[0][unit].wrapping_add(term);
                    sums[1][unit] = sums[1][unit].wrapping_add(term.wrapping_add(128) >> 8);
                }
            }
            [*packed, *high] = sums;
        }
    }
}
