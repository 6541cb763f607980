//! One stage's network in floating point, with its gradient.

use std::{array::from_fn, ops::Range};

use draughts_bot::engine::layout::{
    BYTE_ONE, FIRST, LATER_ONE, OUTPUTS, POLICY_ONE, PRODUCTS, Part, SCORE_PARTS, SECOND, Step,
    THIRD,
};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::record::SCORE_SCALE;

/// What a lead of a man, and of a king, adds to the score. They are not fitted,
/// and keep the score sane where self-play never goes.
pub(crate) const MATERIAL: [i16; 2] = [40, 65];

/// Numbers of a cache line.
const LINE: usize = 16;
/// As many of the first layer's units as stay in registers.
const TILE: usize = 128;

/// A network's weights, or anything else with a number for each weight, in the file's order.
pub(crate) struct Model {
    stage: usize,
    /// With room before them, so that they start at a cache line.
    numbers: Vec<f32>,
    /// Where each part starts, and where the last ends.
    starts: [usize; Part::ALL.len() + 1],
}

/// What the layers made of one position.
pub(crate) struct Pass {
    first: [f32; FIRST],
    products: [f32; PRODUCTS],
    second: [f32; SECOND],
    third: [f32; THIRD],
    /// In log-odds of the value: the score without the material, and its spread either way.
    pub(crate) outputs: [f32; OUTPUTS],
}

/// What stands for 1 in the file, and the largest weight that the engine has room for.
pub(crate) fn scale_and_limit(part: Part) -> (f32, f32) {
    match part {
        Part::First | Part::Second => (BYTE_ONE.into(), 127.0 / f32::from(BYTE_ONE)),
        Part::Policy => (POLICY_ONE.into(), 127.0 / f32::from(POLICY_ONE)),
        Part::FirstBias => (BYTE_ONE.into(), 8.0),
        Part::SecondBias | Part::Third | Part::ThirdBias => (LATER_ONE.into(), 8.0),
        Part::Output | Part::OutputBias => (f32::from(SCORE_PARTS) * SCORE_SCALE, 16.0),
    }
}

impl Model {
    pub(crate) fn zeroed(stage: usize) -> Model {
        let len = Part::ALL.iter().map(|part| part.numbers(stage)).sum::<usize>();
        let numbers = vec![0.0; LINE + len];
        let mut starts = [numbers.as_ptr().align_offset(4 * LINE) % LINE; Part::ALL.len() + 1];
        for (at, part) in Part::ALL.into_iter().enumerate() {
            starts[at + 1] = starts[at] + part.numbers(stage);
        }
        Model { stage, numbers, starts }
    }

    pub(crate) fn random(stage: usize, random: &mut Xoshiro256PlusPlus) -> Model {
        let mut model = Model::zeroed(stage);
        for part in [Part::First, Part::Second, Part::Third, Part::Output] {
            model.part_mut(part).fill_with(|| random.random_range(-0.1..0.1));
        }
        for part in [Part::FirstBias, Part::SecondBias, Part::ThirdBias] {
            model.part_mut(part).fill(0.3);
        }
        model
    }

    pub(crate) fn stage(&self) -> usize {
        self.stage
    }

    #[inline(always)]
    fn range(&self, part: Part) -> Range<usize> {
        self.starts[part as usize]..self.starts[part as usize + 1]
    }

    #[inline(always)]
    pub(crate) fn part(&self, part: Part) -> &[f32] {
        &self.numbers[self.range(part)]
    }

    #[inline(always)]
    pub(crate) fn part_mut(&mut self, part: Part) -> &mut [f32] {
        let range = self.range(part);
        &mut self.numbers[range]
    }

    #[inline(always)]
    fn rows<const N: usize>(&self, part: Part) -> &[[f32; N]] {
        self.part(part).as_chunks().0
    }

    #[inline(always)]
    pub(crate) fn rows_mut<const N: usize>(&mut self, part: Part) -> &mut [[f32; N]] {
        self.part_mut(part).as_chunks_mut().0
    }

    /// `inputs` are the rows of the first layer that count.
    pub(crate) fn forward(&self, inputs: &[usize]) -> Pass {
        let (mut first, tiles) = ([0.0; FIRST], self.rows::<TILE>(Part::First));
        for (tile, out) in first.as_chunks_mut().0.iter_mut().enumerate() {
            let mut sums = self.rows::<TILE>(Part::FirstBias)[tile];
            inputs.iter().for_each(|row| add(&mut sums, &tiles[row * (FIRST / TILE) + tile], 1.0));
            *out = clamped(sums);
        }
        let products = from_fn(|unit| first[unit] * first[unit + PRODUCTS]);
        let second = clamped(self.layer(Part::Second, Part::SecondBias, &products));
        let mut third = self.rows(Part::ThirdBias)[0];
        self.rows(Part::Third).iter().zip(second).for_each(|(row, by)| add(&mut third, row, by));
        let third = clamped(third);
        let outputs = self.layer(Part::Output, Part::OutputBias, &third);
        Pass { first, products, second, third, outputs }
    }

    /// The log-odds that a step is the best.
    pub(crate) fn logit(&self, pass: &Pass, step: Step) -> f32 {
        dot(&self.rows(Part::Policy)[usize::from(step.0)], &pass.products)
    }

    /// Adds to the gradient, given the loss's slopes in the outputs and in the steps' log-odds.
    pub(crate) fn backward(
        &self,
        inputs: &[usize],
        pass: &Pass,
        outputs: [f32; OUTPUTS],
        steps: &[(Step, f32)],
        gradient: &mut Model,
    ) {
        add(&mut gradient.rows_mut(Part::OutputBias)[0], &outputs, 1.0);
        let mut third = [0.0; THIRD];
        for (output, slope) in outputs.into_iter().enumerate() {
            self.unwind((Part::Output, output), slope, &pass.third, &mut third, gradient);
        }
        let third = unclamped(third, &pass.third);
        add(&mut gradient.rows_mut(Part::ThirdBias)[0], &third, 1.0);
        let second = from_fn(|unit| {
            add(&mut gradient.rows_mut(Part::Third)[unit], &third, pass.second[unit]);
            dot(&self.rows(Part::Third)[unit], &third)
        });
        let second = unclamped(second, &pass.second);
        add(&mut gradient.rows_mut(Part::SecondBias)[0], &second, 1.0);

        let mut products = [0.0; PRODUCTS];
        for (unit, slope) in second.into_iter().enumerate() {
            self.unwind((Part::Second, unit), slope, &pass.products, &mut products, gradient);
        }
        for &(Step(row), slope) in steps {
            self.unwind((Part::Policy, row.into()), slope, &pass.products, &mut products, gradient);
        }
        let mut first = [0.0; FIRST];
        for unit in 0..PRODUCTS {
            first[unit] = products[unit] * pass.first[unit + PRODUCTS];
            first[unit + PRODUCTS] = products[unit] * pass.first[unit];
        }
        let first = unclamped(first, &pass.first);
        add(&mut gradient.rows_mut(Part::FirstBias)[0], &first, 1.0);
        let tiles = gradient.rows_mut::<TILE>(Part::First);
        for (tile, &slopes) in first.as_chunks().0.iter().enumerate() {
            inputs
                .iter()
                .for_each(|row| add(&mut tiles[row * (FIRST / TILE) + tile], &slopes, 1.0));
        }
    }

    #[inline(always)]
    fn layer<const IN: usize, const OUT: usize>(
        &self,
        weights: Part,
        biases: Part,
        inputs: &[f32; IN],
    ) -> [f32; OUT] {
        let mut sums = self.rows(biases)[0];
        sums.iter_mut().zip(self.rows(weights)).for_each(|(sum, row)| *sum += dot(row, inputs));
        sums
    }

    /// Adds to a unit's gradient, and to the slopes in its inputs.
    #[inline(always)]
    fn unwind<const IN: usize>(
        &self,
        (part, unit): (Part, usize),
        slope: f32,
        inputs: &[f32; IN],
        slopes: &mut [f32; IN],
        gradient: &mut Model,
    ) {
        add(&mut gradient.rows_mut(part)[unit], inputs, slope);
        add(slopes, &self.rows(part)[unit], slope);
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], times: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}

/// Summed in lanes, so that the compiler may use vectors.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; LINE];
    for (a, b) in a.as_chunks::<LINE>().0.iter().zip(b.as_chunks::<LINE>().0) {
        (0..LINE).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    // Left in sight, the last sums would have the compiler narrow all the vectors.
    let lanes = std::hint::black_box(lanes);
    let eight: [f32; 8] = from_fn(|lane| lanes[lane] + lanes[lane + 8]);
    let four: [f32; 4] = from_fn(|lane| eight[lane] + eight[lane + 4]);
    (four[0] + four[2]) + (four[1] + four[3])
}

#[inline(always)]
fn clamped<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    sums.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, 1.0));
    sums
}

/// No slope passes a unit that was clamped.
#[inline(always)]
fn unclamped<const N: usize>(mut slopes: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    for (slope, &output) in slopes.iter_mut().zip(outputs) {
        *slope = if (output > 0.0) & (output < 1.0) { *slope } else { 0.0 };
    }
    slopes
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_a_small_change() {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut model, mut gradient) = (Model::random(7, random), Model::zeroed(7));
        model.part_mut(Part::Policy).fill_with(|| random.random_range(-0.1..0.1));
        let (inputs, step) = ([3, 40, 200], Step(60));
        model.backward(
            &inputs,
            &model.forward(&inputs),
            [1.0, 0.5, -0.5],
            &[(step, 0.3)],
            &mut gradient,
        );
        let loss = |model: &Model| {
            let pass = model.forward(&inputs);
            let [score, below, above] = pass.outputs;
            score + 0.5 * (below - above) + 0.3 * model.logit(&pass, step)
        };
        for part in Part::ALL {
            assert!(gradient.part(part).iter().any(|&slope| slope.abs() > 2e-3), "{part:?}");
            for place in (0..part.numbers(7)).step_by(if part.width() == 1 { 31 } else { 1 }) {
                let losses = [0.001, -0.002, 0.001].map(|change| {
                    model.part_mut(part)[place] += change;
                    loss(&model)
                });
                let slope = (losses[0] - losses[1]) / 0.002;
                assert!((slope - gradient.part(part)[place]).abs() < 1e-3, "{part:?} {place}");
            }
        }
    }
}
