//! Decodes the wins, draws and losses of version 1.
//!
//! Each symbol is predicted from those at eight fixed distances before it, which
//! are positions with one piece placed differently. The distances and the chances
//! are stored with each table.

use super::arithmetic::Decoder;
use crate::symbols::BLOCK;

const NEIGHBOURS: usize = 8;
const CONTEXTS: usize = 3usize.pow(NEIGHBOURS as u32);

/// What follows one context.
#[derive(Clone, Copy)]
struct Prediction {
    likeliest: u8,
    /// The chance of that symbol.
    chance: u16,
    /// Failing it, the chance of the next symbol up, modulo 3.
    next_chance: u16,
}

impl Prediction {
    const BYTES: usize = 5;
}

/// A block behind as many copies of its commonest symbol, its *background*, which
/// stand in for the neighbours that lie before its start.
struct Padded(Box<[u8; 2 * BLOCK]>);

impl Padded {
    fn new(background: u8) -> Padded {
        Padded(Box::new([background; 2 * BLOCK]))
    }

    #[inline]
    fn behind(&self, at: usize, distance: u16) -> usize {
        self.0[(BLOCK + at).wrapping_sub(distance.into()) % (2 * BLOCK)].into()
    }

    #[inline]
    fn context(&self, at: usize, distances: &[u16; NEIGHBOURS]) -> usize {
        distances.iter().rev().fold(0, |context, &distance| 3 * context + self.behind(at, distance))
    }
}

pub(super) struct Model {
    distances: [u16; NEIGHBOURS],
    predictions: Vec<Prediction>,
}

impl Model {
    pub(super) const MAX_BYTES: usize = 2 * NEIGHBOURS + Prediction::BYTES * CONTEXTS;

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Model> {
        let (distances, predictions) =
            bytes.split_at_checked(2 * NEIGHBOURS).filter(|_| bytes.len() == Model::MAX_BYTES)?;
        let word = |bytes: &[u8], at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let prediction = |bytes: &[u8]| {
            (bytes[0] < 3).then(|| Prediction {
                likeliest: bytes[0],
                chance: word(bytes, 1),
                next_chance: word(bytes, 3),
            })
        };
        let model = Model {
            distances: std::array::from_fn(|neighbour| word(distances, 2 * neighbour)),
            predictions: predictions
                .chunks(Prediction::BYTES)
                .map(prediction)
                .collect::<Option<_>>()?,
        };
        model
            .distances
            .iter()
            .all(|&distance| (1..=BLOCK).contains(&distance.into()))
            .then_some(model)
    }

    pub(super) fn decode(&self, bytes: &[u8], len: usize) -> Option<Vec<u8>> {
        let (&background, code) = bytes.split_first().filter(|&(&background, _)| background < 3)?;
        let (mut padded, mut decoder) = (Padded::new(background), Decoder::new(code));
        for at in 0..if code.is_empty() { 0 } else { len } {
            let prediction = self.predictions[padded.context(at, &self.distances)];
            padded.0[BLOCK + at] = if decoder.take(prediction.chance) {
                prediction.likeliest
            } else {
                (prediction.likeliest + if decoder.take(prediction.next_chance) { 1 } else { 2 })
                    % 3
            };
        }
        Some(padded.0[BLOCK..][..len].to_vec())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symbol_is_one_of_three() {
        let model = |likeliest| {
            let predictions = [likeliest, 0, 128, 0, 128].repeat(CONTEXTS);
            Model::from_bytes(&[[1, 0].repeat(NEIGHBOURS), predictions].concat())
        };
        assert!(model(3).is_none());
        // With no code after it, a block is all background.
        let blocks = [2, 3].map(|background| model(2).unwrap().decode(&[background], 4));
        assert_eq!(blocks, [Some(vec![2; 4]), None]);
    }
}
