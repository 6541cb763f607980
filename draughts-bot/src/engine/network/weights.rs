//! The network's weights, and their file.

use alloc::boxed::Box;
use core::array::from_fn;

/// The game is cut into stages, each with a network of its own: first those without kings.
pub(super) const STAGES: usize = 8;
/// The most pieces of each stage but the last, without kings and with them.
const MOST_PIECES: [[u32; 3]; 2] = [[11, 15, 19], [6, 8, 10]];
/// The inputs, without kings and with them.
const INPUTS: [usize; 2] = [64, 128];
/// The units of each layer. Those of the first are multiplied in pairs.
pub(super) const FIRST: usize = 256;
pub(super) const SECOND: usize = OUTPUTS;
pub(super) const THIRD: usize = 32;
/// How many outputs are worked out side by side.
pub(super) const OUTPUTS: usize = 16;

const SIGNATURE: &[u8; 6] = b"DAMANN";
/// Every earlier version must stay readable.
const VERSION: u16 = 1;
const BEFORE_INPUTS: usize = SECOND * (1 + FIRST / 2) + THIRD * (1 + SECOND) + 1 + THIRD + FIRST;
const NUMBERS: usize = 2 + STAGES * BEFORE_INPUTS + STAGES / 2 * (INPUTS[0] + INPUTS[1]) * FIRST;

/// A number for each unit of the first layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; FIRST]);

/// For each pair of inputs, its two weights in each output.
#[repr(C, align(64))]
pub(super) struct Layer<const PAIRS: usize> {
    pub(super) pairs: [[[i16; 2]; OUTPUTS]; PAIRS],
    pub(super) bias: [i32; OUTPUTS],
}

/// The layers for one stage of the game.
pub(super) struct Stage {
    pub(super) bias: Row,
    pub(super) first: Box<[Row]>,
    pub(super) second: Layer<{ FIRST / 4 }>,
    pub(super) third: [Layer<{ SECOND / 2 }>; THIRD / OUTPUTS],
    pub(super) score_bias: i32,
    pub(super) score: [[i16; OUTPUTS]; THIRD / OUTPUTS],
}

pub(in crate::engine) struct Weights {
    /// What a lead of one man, or one king, adds to the network's score.
    pub(super) man: i32,
    pub(super) king: i32,
    pub(super) stages: Box<[Stage]>,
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

impl Weights {
    pub(in crate::engine) fn read(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let rest = bytes.strip_prefix(SIGNATURE).ok_or(WeightsError::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(WeightsError::Damaged)?;
        let (numbers, &checksum) = rest.split_last_chunk().ok_or(WeightsError::Damaged)?;
        let version = u16::from_le_bytes(version);
        if version > VERSION {
            return Err(WeightsError::Newer { version });
        } else if numbers.len() != 2 * NUMBERS
            || version != VERSION
            || crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(checksum)
        {
            return Err(WeightsError::Damaged);
        }
        let mut numbers = numbers.as_chunks().0.iter().map(|&number| i16::from_le_bytes(number));
        let next = &mut || numbers.next().unwrap_or(0);
        Ok(Weights {
            man: next().into(),
            king: next().into(),
            stages: (0..STAGES).map(|at| Stage::read(next, INPUTS[at / (STAGES / 2)])).collect(),
        })
    }
}

impl Stage {
    /// Which stage a position is in.
    #[inline(always)]
    pub(super) fn number(pieces: u32, has_kings: bool) -> usize {
        let half = usize::from(has_kings);
        STAGES / 2 * half + MOST_PIECES[half].iter().filter(|&&most| pieces > most).count()
    }

    fn read(next: &mut dyn FnMut() -> i16, inputs: usize) -> Stage {
        Stage {
            second: Layer::read(next, 4 * super::LATER_ONE),
            third: from_fn(|_| Layer::read(next, super::LATER_ONE)),
            score_bias: i32::from(next()) * super::LATER_ONE,
            score: from_fn(|_| from_fn(|_| next())),
            bias: Row(from_fn(|_| next())),
            first: (0..inputs).map(|_| Row(from_fn(|_| next()))).collect(),
        }
    }
}

impl<const PAIRS: usize> Layer<PAIRS> {
    /// The file has each output's bias and then its weights. `one` stands for an
    /// input of 1, which is what the bias is the weight of.
    fn read(next: &mut dyn FnMut() -> i16, one: i32) -> Layer<PAIRS> {
        let mut layer = Layer { pairs: [[[0; 2]; OUTPUTS]; PAIRS], bias: [0; OUTPUTS] };
        for output in 0..OUTPUTS {
            layer.bias[output] = i32::from(next()) * one;
            layer.pairs.iter_mut().for_each(|row| row[output] = [next(), next()]);
        }
        layer
    }
}
