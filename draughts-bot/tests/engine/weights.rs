use draughts_bot::engine::{Evaluation, WeightsError};

use crate::stages;

const BUILT_IN: &[u8] = include_bytes!("../../src/engine/network/weights.bin");

/// A file of version 1, made here as the manual describes it.
fn version_1(number: impl Fn(usize) -> i16) -> Vec<u8> {
    let count = 2 + 4 * (65 + 129) * 256 + 8 * (16 * 129 + 32 * 17 + 33);
    let mut bytes = b"DAMANN\x01\x00".to_vec();
    bytes.extend((0..count).flat_map(|place| number(place).to_le_bytes()));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

#[test]
fn a_file_of_version_1_is_read() {
    let material = version_1(|place| [70, 110, 0][place.min(2)]);
    let evaluation = Evaluation::from_weights(&material).unwrap();
    assert_eq!(evaluation.evaluate(&"B:W21,22,23:BK1".parse().unwrap()), 110 - 3 * 70);
}

/// The scores are those of the manual's description, worked out in floating point:
/// one for each stage.
#[test]
fn the_sample_of_each_version_keeps_its_scores() {
    let samples = [&include_bytes!("v1.weights")[..], include_bytes!("v2.weights")];
    let samples = samples.map(|bytes| Evaluation::from_weights(bytes).unwrap());
    for (fen, scores) in [
        ("W:W18,22,27,30:B3,6,10", [128, 133]),
        ("W:W21,22,23,24,25,29,32:B1,7,9,11,12,14,15", [24, 22]),
        ("B:W21-29:B1-8", [-66, -68]),
        ("W:W21-32:B1-11", [80, 90]),
        ("W:WK29:BK1,K4", [-185, -175]),
        ("W:WK5,18,22,27:B3,6,10,11", [62, 68]),
        ("B:WK5,18,22,27,30:B3,6,10,11", [-165, -146]),
        ("W:WK5,18,22,27-30:B3,6,10,11,K32", [135, 135]),
    ] {
        for (sample, score) in samples.iter().zip(scores) {
            assert!(sample.evaluate(&fen.parse().unwrap()).abs_diff(score) <= 2, "{fen}");
        }
    }
}

#[test]
fn extreme_weights_give_some_score() {
    for extreme in [i16::MIN, i16::MAX] {
        let evaluation = Evaluation::from_weights(&version_1(|_| extreme)).unwrap();
        assert!(
            stages(1).iter().all(|stage| evaluation.evaluate(&stage.position()).abs() <= 3_000)
        );
    }
}

#[test]
fn damage_is_named() {
    let error = |bytes: &[u8]| Evaluation::from_weights(bytes).unwrap_err();
    let altered =
        |place: usize, byte| [&BUILT_IN[..place], &[byte], &BUILT_IN[place + 1..]].concat();
    assert_eq!(error(b""), WeightsError::Foreign);
    assert_eq!(error(&BUILT_IN[..7]), WeightsError::Damaged);
    assert_eq!(error(&BUILT_IN[..5_000]), WeightsError::Damaged);
    assert_eq!(error(&altered(5_000, !BUILT_IN[5_000])), WeightsError::Damaged);
    assert!(matches!(error(&altered(6, 3)), WeightsError::Newer { version: 3, .. }));
}

#[test]
fn the_built_in_network_is_small_and_blind_to_colour() {
    assert!(BUILT_IN.len() <= 1_000_000);
    let evaluation = Evaluation::learned();
    for position in stages(10).iter().map(|stage| stage.position()) {
        assert_eq!(evaluation.evaluate(&position), evaluation.evaluate(&position.flipped()));
    }
}
