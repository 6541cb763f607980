//! The network's weights, and their file.

use alloc::{boxed::Box, vec::Vec};
use core::array::from_fn;

use draughts_io::EnvelopeError;

use super::{
    accumulator::pack,
    layout::{
        BYTE_ONE, ENVELOPE, FIRST, LATER_ONE, Numbers, OUTPUTS, PRODUCT_ONE, PRODUCTS, Part,
        SECOND, THIRD, VERSION,
    },
    version_1::FirstNetwork,
};

/// How many units of a later layer are worked out side by side.
pub(super) const LANES: usize = SECOND;
/// From the second layer's sums to its outputs.
pub(super) const SECOND_SHIFT: u32 = (BYTE_ONE * PRODUCT_ONE / LATER_ONE).ilog2();

/// Numbers that start at a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<T, const N: usize>(pub(super) [T; N]);

/// For each group of inputs that fills 32 bits, its weights in each unit.
#[repr(C, align(64))]
pub(super) struct Layer<Group, const GROUPS: usize> {
    pub(super) groups: [[Group; LANES]; GROUPS],
    pub(super) bias: [i32; LANES],
}

pub(super) type SecondLayer = Layer<[i8; 4], { PRODUCTS / 4 }>;
pub(super) type ThirdLayer = Layer<[i16; 2], { SECOND / 2 }>;

/// The layers for one stage of the game.
pub(super) struct Stage {
    pub(super) bias: Row<i16, FIRST>,
    /// Each number holds [the weights of two units](super::accumulator::pack).
    pub(super) first: Box<[Row<i16, PRODUCTS>]>,
    pub(super) policy: Box<[Row<i8, PRODUCTS>]>,
    pub(super) second: SecondLayer,
    /// The same weights by unit, for plain loops.
    pub(super) second_rows: [Row<i16, PRODUCTS>; SECOND],
    pub(super) third: [ThirdLayer; THIRD / LANES],
    pub(super) outputs: [Row<i16, THIRD>; OUTPUTS],
    pub(super) output_bias: [i32; OUTPUTS],
}

pub(in crate::engine) struct Weights {
    /// What a lead of one man, or one king, adds to the network's score.
    pub(super) material: [i16; 2],
    pub(super) stages: Box<[Stage]>,
}

/// What a file of weights holds.
pub(in crate::engine) enum Stored {
    Version1(Box<FirstNetwork>),
    Current(Weights),
}

/// Why some bytes are not a network's weights.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They do not start as such a file does.
    #[error("it is not a file of weights")]
    Foreign,
    /// The length or the checksum is wrong.
    #[error("the weights are cut short or altered")]
    Damaged,
    /// The format's version is one that this program does not know.
    #[error("the weights have format version {version}, which needs a newer program")]
    #[non_exhaustive]
    Newer {
        /// The file's format version.
        version: u16,
    },
}

impl Stored {
    pub(in crate::engine) fn read(bytes: &[u8]) -> Result<Stored, WeightsError> {
        let stored = match (ENVELOPE.open(bytes), ENVELOPE.version_of(bytes)) {
            (Err(EnvelopeError::Foreign), _) => return Err(WeightsError::Foreign),
            (_, Some(version)) if version > VERSION => return Err(WeightsError::Newer { version }),
            (Ok((VERSION, bytes)), _) => Numbers::read(bytes).map(|it| Stored::Current(it.into())),
            (Ok((_, bytes)), _) => FirstNetwork::read(bytes).map(|it| Stored::Version1(it.into())),
            _ => None,
        };
        stored.ok_or(WeightsError::Damaged)
    }
}

impl From<Numbers> for Weights {
    fn from(Numbers { material, stages }: Numbers) -> Weights {
        Weights { material, stages: stages.iter().map(Stage::new).collect() }
    }
}

impl Stage {
    fn new(parts: &[Vec<i16>; Part::ALL.len()]) -> Stage {
        let number = |part: Part, at: usize| parts[part as usize][at];
        let bias = |part, at, one: i32| i32::from(number(part, at)) * one;
        let third = |first: usize| Layer {
            groups: from_fn(|pair| {
                from_fn(|unit| {
                    from_fn(|at| number(Part::Third, (2 * pair + at) * THIRD + first + unit))
                })
            }),
            bias: from_fn(|unit| bias(Part::ThirdBias, first + unit, LATER_ONE.into())),
        };
        let (first, _) = parts[Part::First as usize].as_chunks::<FIRST>();
        let (policy, _) = parts[Part::Policy as usize].as_chunks();
        Stage {
            bias: Row(from_fn(|unit| number(Part::FirstBias, unit))),
            first: first
                .iter()
                .map(|row| Row(from_fn(|at| pack(row[at], row[at + PRODUCTS]))))
                .collect(),
            policy: policy.iter().map(|row| Row(row.map(|number| number as i8))).collect(),
            second: Layer {
                groups: from_fn(|four| {
                    from_fn(|unit| {
                        from_fn(|at| number(Part::Second, unit * PRODUCTS + 4 * four + at) as i8)
                    })
                }),
                bias: from_fn(|unit| bias(Part::SecondBias, unit, 1 << SECOND_SHIFT)),
            },
            second_rows: from_fn(|unit| {
                Row(from_fn(|at| number(Part::Second, unit * PRODUCTS + at)))
            }),
            third: from_fn(|half| third(half * LANES)),
            outputs: from_fn(|output| Row(from_fn(|at| number(Part::Output, output * THIRD + at)))),
            output_bias: from_fn(|output| bias(Part::OutputBias, output, LATER_ONE.into())),
        }
    }
}
