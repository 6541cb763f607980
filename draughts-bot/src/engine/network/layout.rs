//! The network's shape and the order of its file, for the engine and the trainer alike.
//! It is no part of the promised API.

use draughts_io::Envelope;

pub use super::{
    inputs::{Changes, Inputs, Step},
    version_1::Layout as Version1,
};

/// Every earlier version must stay readable.
pub const VERSION: u16 = 2;
/// Around the file's numbers.
pub const ENVELOPE: Envelope = Envelope::new(*b"DAMANN", VERSION);

/// The game is cut into stages, each with a network of its own: first those without kings.
pub const STAGES: usize = 8;
/// The most pieces of each stage but the last, without kings and with them.
const MOST_PIECES: [[u32; 3]; 2] = [[11, 15, 19], [6, 8, 10]];

/// The units of the first layer.
pub const FIRST: usize = 384;
/// Its outputs: the units are multiplied in pairs.
pub const PRODUCTS: usize = FIRST / 2;
/// The units of the second layer.
pub const SECOND: usize = 16;
/// The units of the third layer.
pub const THIRD: usize = 32;
/// The score, and how far below it and above it a search may end.
pub const OUTPUTS: usize = 3;

/// What stands for 1 in the first layer, and in the weights of the second.
pub const BYTE_ONE: i16 = 64;
/// What stands for 1 in the weights of the policy.
pub const POLICY_ONE: i16 = 16;
/// What stands for 1 in a product.
pub const PRODUCT_ONE: i16 = 128;
/// What stands for 1 in the later layers.
pub const LATER_ONE: i16 = 1_024;
/// The outputs' weights are in this many parts of a hundredth of a man.
pub const SCORE_PARTS: i16 = 16;

/// A run of a stage's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A row for each input.
    First,
    /// A row for each step.
    Policy,
    /// A row for each unit.
    Second,
    /// One for each unit.
    FirstBias,
    /// One for each unit.
    SecondBias,
    /// A row for each unit of the second layer.
    Third,
    /// One for each unit.
    ThirdBias,
    /// A row for each output.
    Output,
    /// One for each output.
    OutputBias,
}

impl Part {
    /// In the file's order.
    pub const ALL: [Part; 9] = [
        Part::First,
        Part::Policy,
        Part::Second,
        Part::FirstBias,
        Part::SecondBias,
        Part::Third,
        Part::ThirdBias,
        Part::Output,
        Part::OutputBias,
    ];

    /// How many numbers it has in a stage.
    pub const fn numbers(self, stage: usize) -> usize {
        let has_kings = stage >= STAGES / 2;
        match self {
            Part::First => Inputs::rows(has_kings) * FIRST,
            Part::Policy => Step::rows(has_kings) * PRODUCTS,
            Part::Second => SECOND * PRODUCTS,
            Part::FirstBias => FIRST,
            Part::SecondBias => SECOND,
            Part::Third => SECOND * THIRD,
            Part::ThirdBias => THIRD,
            Part::Output => OUTPUTS * THIRD,
            Part::OutputBias => OUTPUTS,
        }
    }

    /// How many bytes each takes.
    pub const fn width(self) -> usize {
        if matches!(self, Part::First | Part::Policy | Part::Second) { 1 } else { 2 }
    }
}

/// A file's contents: what a man and a king are worth, and each stage's numbers by part.
#[derive(Debug)]
pub struct Numbers {
    /// In hundredths of a man.
    pub material: [i16; 2],
    /// In the order of [`Part::ALL`].
    pub stages: [[alloc::vec::Vec<i16>; Part::ALL.len()]; STAGES],
}

impl Numbers {
    /// From what is within the envelope, if its length is right.
    pub fn read(mut bytes: &[u8]) -> Option<Numbers> {
        let stage_len = |stage| Part::ALL.map(|part| part.numbers(stage) * part.width());
        if bytes.len() != 4 + (0..STAGES).flat_map(stage_len).sum::<usize>() {
            return None;
        }
        let mut take = |count: usize, width: usize| -> alloc::vec::Vec<i16> {
            let taken = bytes.split_off(..count * width).unwrap_or_default();
            if width == 1 {
                taken.iter().map(|&byte| byte.cast_signed().into()).collect()
            } else {
                taken.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
            }
        };
        let material = take(2, 2).try_into().ok()?;
        let stage = |stage| Part::ALL.map(|part| take(part.numbers(stage), part.width()));
        Some(Numbers { material, stages: core::array::from_fn(stage) })
    }
}

/// Which stage a position is in.
#[inline(always)]
pub fn stage(pieces: u32, has_kings: bool) -> usize {
    let half = usize::from(has_kings);
    STAGES / 2 * half + MOST_PIECES[half].iter().filter(|&&most| pieces > most).count()
}
