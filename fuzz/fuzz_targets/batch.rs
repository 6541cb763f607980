//! Every vector path agrees with the scalar generator.

#![no_main]

use draughts_core::{
    batch::{Perft, SimdPath},
    perft,
};

#[path = "../../draughts-core/tests/rules/lanes.rs"]
mod lanes;

/// Two of the widest registers and a part of a third.
const MAX_POSITIONS: usize = 40;
/// The least depth that is counted in the lanes.
const DEPTH: u8 = 4;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut positions, mut rest) = (Vec::new(), bytes);
    while let Some((position, more)) = draughts_fuzz::take_position(rest)
        && positions.len() < MAX_POSITIONS
    {
        positions.push(position);
        rest = more;
    }
    lanes::assert_agreement(&positions, bytes.len() as u64);
    if let Some(position) = positions.first() {
        let expected = perft(position, DEPTH);
        for path in SimdPath::available() {
            assert_eq!(Perft::new().with_path(path).count(position, DEPTH), expected, "{position}");
        }
    }
});
