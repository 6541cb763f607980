use draughts_bot::engine::{Engine, Evaluation, WeightsError};
use draughts_core::Game;

use crate::{nodes, stages};

const BUILT_IN: &[u8] = include_bytes!("../../src/engine/network/weights.bin");

/// A file of version 1, made here as the manual describes it.
fn version_1(number: impl Fn(usize) -> i16) -> Vec<u8> {
    let count = 2 + 4 * (65 + 129) * 256 + 8 * (16 * 129 + 32 * 17 + 33);
    let mut bytes = b"DAMANN\x01\x00".to_vec();
    bytes.extend((0..count).flat_map(|place| number(place).to_le_bytes()));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// A file of version 2 in which every byte is the same.
fn version_2(byte: u8) -> Vec<u8> {
    let stage = |inputs: usize, steps: usize| {
        inputs * 384 + (steps + 16) * 192 + 2 * (384 + 16 + 17 * 32 + 33 * 3)
    };
    let mut bytes = b"DAMANN\x02\x00".to_vec();
    bytes.resize(8 + 4 + 4 * (stage(174, 49) + stage(238, 147)), byte);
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
    for file in [version_1(|_| i16::MIN), version_1(|_| i16::MAX), version_2(127), version_2(128)] {
        let (evaluation, mut engine) = (Evaluation::from_weights(&file).unwrap(), Engine::new());
        engine.set_evaluation(evaluation.clone());
        for stage in stages(1) {
            assert!(evaluation.evaluate(&stage.position()).abs() <= 3_000);
            let best = engine.search(&stage, &nodes(200)).best_move();
            assert_eq!(best.is_some(), stage.outcome().is_none());
        }
    }
}

#[test]
fn an_engine_forgets_what_its_earlier_weights_said() {
    let (game, mut engine) = (Game::new(), Engine::new());
    engine.search(&game, &nodes(5_000));
    engine.set_evaluation(Evaluation::from_weights(&version_2(0)).unwrap());
    let analysis = engine.search(&game, &nodes(5_000).lines(7));
    assert!(analysis.lines().iter().all(|line| line.score().estimate() == Some(0)));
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
